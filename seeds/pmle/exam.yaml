format: 1
exam:
  id: pmle
  name: Google Cloud Professional Machine Learning Engineer
  guide: https://cloud.google.com/learn/certification/guides/machine-learning-engineer
  asOf: 2026-12-25
  # The exam has 50 to 60 questions. A mock takes the most, so that its pace does not flatter.
  sitting: {questions: 60, minutes: 120}
  # The published weights add up to 101.
  domains:
    - id: "1"
      name: Architecting low-code AI solutions
      weight: 13
      objectives:
        - {id: "1.1", name: BigQuery ML and AutoML}
        - {id: "1.2", name: "AI APIs, foundation models and Model Garden"}
    - id: "2"
      name: Collaborating to manage data and models
      weight: 16
      objectives:
        - {id: "2.1", name: "Data exploration, preprocessing and Feature Store"}
        - {id: "2.2", name: Notebooks}
        - {id: "2.3", name: "Experiments, evaluation and lineage"}
    - id: "3"
      name: Scaling prototypes into ML models
      weight: 21
      objectives:
        - {id: "3.1", name: Choosing a model and a product}
        - {id: "3.2", name: Training and tuning}
        - {id: "3.3", name: Hardware and distributed training}
    - id: "4"
      name: Serving and scaling models
      weight: 20
      objectives:
        - {id: "4.1", name: "Batch and online inference, containers and roll-outs"}
        - {id: "4.2", name: Scaling online serving}
    - id: "5"
      name: Automating and orchestrating ML pipelines
      weight: 18
      objectives:
        - {id: "5.1", name: End-to-end pipelines}
        - {id: "5.2", name: Retraining and CI/CD}
    - id: "6"
      name: Monitoring AI solutions
      weight: 13
      objectives:
        - {id: "6.1", name: "Risks, responsible AI and explainability"}
        - {id: "6.2", name: "Skew, drift and generative AI in production"}
