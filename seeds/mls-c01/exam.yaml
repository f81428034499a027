format: 1
exam:
  id: mls-c01
  name: AWS Certified Machine Learning – Specialty
  guide: https://aws.amazon.com/certification/certified-machine-learning-specialty/
  asOf: 2026-12-25
  sitting: {questions: 65, minutes: 180}
  retired: 2026-03-31
  successor: mla-c02
  domains:
    - id: "1"
      name: Data engineering
      weight: 20
      objectives:
        - {id: "1.1", name: Repositories}
        - {id: "1.2", name: Ingestion}
        - {id: "1.3", name: Transformation}
    - id: "2"
      name: Exploratory data analysis
      weight: 24
      objectives:
        - {id: "2.1", name: Cleaning}
        - {id: "2.2", name: Feature engineering}
        - {id: "2.3", name: Analysis and visualisation}
    - id: "3"
      name: Modeling
      weight: 36
      objectives:
        - {id: "3.1", name: Framing the problem}
        - {id: "3.2", name: Choosing a model}
        - {id: "3.3", name: Training}
        - {id: "3.4", name: Hyperparameters}
        - {id: "3.5", name: Evaluation}
    - id: "4"
      name: Implementation and operations
      weight: 20
      objectives:
        - {id: "4.1", name: Performance and resilience}
        - {id: "4.2", name: Choosing services}
        - {id: "4.3", name: Security}
        - {id: "4.4", name: Deployment}
