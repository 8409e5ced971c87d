rule_files: [alerts.yml]

scrape_configs:
  - job_name: snakepit
    scrape_interval: 15s
    # One key from the server's --metrics-key-file, and nothing else.
    authorization: {credentials_file: snakepit.key}
    # Name each node, not a balancer in front of them.
    static_configs: [{targets: ["127.0.0.1:50051"]}]
