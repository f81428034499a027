format: 1
exam:
  id: mla-c02
  name: AWS Certified Machine Learning Engineer – Associate
  guide: https://docs.aws.amazon.com/aws-certification/latest/machine-learning-engineer-associate-02/machine-learning-engineer-associate-02.html
  asOf: 2026-12-25
  sitting: {questions: 65, minutes: 130}
  domains:
    - id: "1"
      name: Data preparation
      weight: 28
      objectives:
        - {id: "1.1", name: Collecting and storing}
        - {id: "1.2", name: "Transformation, features and embeddings"}
        - {id: "1.3", name: Quality and bias}
    - id: "2"
      name: Model and foundation model development
      weight: 24
      objectives:
        - {id: "2.1", name: Choosing an approach}
        - {id: "2.2", name: Training and customising}
        - {id: "2.3", name: Evaluation}
    - id: "3"
      name: Deployment and orchestration
      weight: 24
      objectives:
        - {id: "3.1", name: Deployment infrastructure}
        - {id: "3.2", name: Provisioning}
        - {id: "3.3", name: CI/CD}
    - id: "4"
      name: Operating, monitoring and securing
      weight: 24
      objectives:
        - {id: "4.1", name: Monitoring}
        - {id: "4.2", name: Cost and performance}
        - {id: "4.3", name: Security}
