# promtool test rules deploy/alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: a well node raises nothing, through a restart with its grace and with errors from long ago
    interval: 1m
    input_series:
      - {series: 'up{job="snakepit", instance="a"}', values: 1x20 0 1x20}
      - {series: 'snakepit_calls_total{instance="a", method="Roll", code="OK"}', values: 0+600x20 _ 0+600x20}
      - {series: 'snakepit_calls_total{instance="a", method="Roll", code="UNAVAILABLE"}', values: 0x19 300 stale}
      - {series: 'snakepit_calls_total{instance="a", method="Roll", code="DATA_LOSS"}', values: 1x20 stale}
      - {series: 'snakepit_calls_total{instance="a", method="Roll", code="INTERNAL"}', values: 1x20 stale}
      - {series: 'snakepit_calls_total{instance="a", method="Roll", code="RESOURCE_EXHAUSTED"}', values: 0+6x42}
      - {series: 'snakepit_task_panics_total{instance="a"}', values: 1x20 _ 0x20}
      - {series: 'snakepit_commit_seconds_bucket{instance="a", le="0.1024"}', values: 0+600x42}
      - {series: 'snakepit_commit_seconds_bucket{instance="a", le="+Inf"}', values: 0+601x42}
      - {series: 'snakepit_call_seconds_bucket{instance="a", method="Roll", le="0.1024"}', values: 0+600x42}
      - {series: 'snakepit_call_seconds_bucket{instance="a", method="Roll", le="+Inf"}', values: 0+601x42}
      - {series: 'snakepit_call_seconds_bucket{instance="a", method="GetOdds", le="0.1024"}', values: 0x42}
      - {series: 'snakepit_call_seconds_bucket{instance="a", method="GetOdds", le="1.6384"}', values: 0+60x42}
      - {series: 'snakepit_call_seconds_bucket{instance="a", method="GetOdds", le="+Inf"}', values: 0+60x42}
      - {series: 'snakepit_timer_lag_seconds_bucket{instance="a", le="0.1024"}', values: 0+60x20 _ 0+60x20}
      - {series: 'snakepit_timer_lag_seconds_bucket{instance="a", le="13.1072"}', values: 0+60x20 _ 0+60x20}
      - {series: 'snakepit_timer_lag_seconds_bucket{instance="a", le="+Inf"}', values: 0+60x20 _ 0 560+60x19}
    promql_expr_test:
      - {expr: 'count_over_time(ALERTS{alertstate="firing"}[25m])', eval_time: 42m, exp_samples: []}

  - name: a job with no targets is noticed
    interval: 1m
    input_series:
      - {series: 'up{job="other", instance="a"}', values: 1x5}
    alert_rule_test:
      - alertname: SnakepitDown
        eval_time: 5m
        exp_alerts:
          - exp_labels: {job: snakepit, severity: critical}
            exp_annotations:
              summary: snakepit cannot be scraped
              description: The server is down, it refuses the scraper's key, or the job has no targets.

  - name: each fault raises its own alert, for its own node
    interval: 1m
    input_series:
      - {series: 'up{job="snakepit", instance="down"}', values: 1x15 0x5}
      - {series: 'snakepit_calls_total{instance="no-store", method="Roll", code="OK"}', values: 600x20}
      - {series: 'snakepit_calls_total{instance="no-store", method="Roll", code="UNAVAILABLE"}', values: _x14 1+6x6}
      - {series: 'snakepit_calls_total{instance="no-store", method="Health.Check", code="OK"}', values: 0+600x20}
      - {series: 'snakepit_calls_total{instance="first-damage", method="Roll", code="DATA_LOSS"}', values: _x19 1 1}
      - {series: 'snakepit_calls_total{instance="more-damage", method="Roll", code="DATA_LOSS"}', values: 1x19 2}
      - {series: 'snakepit_calls_total{instance="first-bug", method="Roll", code="INTERNAL"}', values: _x19 1 1}
      - {series: 'snakepit_calls_total{instance="more-bugs", method="Roll", code="INTERNAL"}', values: 1x19 2}
      - {series: 'snakepit_task_panics_total{instance="panic"}', values: 0x19 1}
      - {series: 'snakepit_calls_total{instance="full", method="Play", code="RESOURCE_EXHAUSTED"}', values: 0+120x20}
      - {series: 'snakepit_commit_seconds_bucket{instance="disk", le="0.4096"}', values: 0+90x20}
      - {series: 'snakepit_commit_seconds_bucket{instance="disk", le="+Inf"}', values: 0+100x20}
      - {series: 'snakepit_call_seconds_bucket{instance="cpu", method="Roll", le="0.8192"}', values: 0+90x20}
      - {series: 'snakepit_call_seconds_bucket{instance="cpu", method="Roll", le="+Inf"}', values: 0+100x20}
      - {series: 'snakepit_timer_lag_seconds_bucket{instance="late", le="1.6384"}', values: 0+90x20}
      - {series: 'snakepit_timer_lag_seconds_bucket{instance="late", le="+Inf"}', values: 0+100x20}
    promql_expr_test:
      - expr: sum by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - {labels: '{alertname="SnakepitDown", instance="down"}', value: 1}
          - {labels: '{alertname="SnakepitUnavailable", instance="no-store"}', value: 1}
          - {labels: '{alertname="SnakepitGameCorrupt", instance="first-damage"}', value: 1}
          - {labels: '{alertname="SnakepitGameCorrupt", instance="more-damage"}', value: 1}
          - {labels: '{alertname="SnakepitBug", instance="first-bug"}', value: 1}
          - {labels: '{alertname="SnakepitBug", instance="more-bugs"}', value: 1}
          - {labels: '{alertname="SnakepitBug", instance="panic"}', value: 1}
          - {labels: '{alertname="SnakepitAtLimit", instance="full"}', value: 1}
          - {labels: '{alertname="SnakepitSlowCommits", instance="disk"}', value: 1}
          - {labels: '{alertname="SnakepitSlowMoves", instance="cpu"}', value: 1}
          - {labels: '{alertname="SnakepitLateTimers", instance="late"}', value: 1}
