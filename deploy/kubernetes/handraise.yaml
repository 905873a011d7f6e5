kafka: kafka:9092
redis: redis://redis:6379
web:
  url: https://handraise.example.edu
