# They take the scrape job to be named "snakepit", as in prometheus.yml.
groups:
  - name: snakepit
    rules:
      - alert: SnakepitDown
        expr: up{job="snakepit"} == 0 or absent(up{job="snakepit"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: '{{ or $labels.instance "snakepit" }} cannot be scraped'
          description: The server is down, it refuses the scraper's key, or the job has no targets.

      - alert: SnakepitUnavailable
        expr: |
          sum by (job, instance) (rate(snakepit_calls_total{code="UNAVAILABLE"}[2m]))
            / sum by (job, instance) (rate(snakepit_calls_total{method!~"Health.*"}[2m])) > 0.05
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} answers {{ $value | humanizePercentage }} of calls with UNAVAILABLE"
          description: If /healthz says NOT_SERVING, the store has failed and the log says why. If not, it is overloaded.

      # A code has no series until its first call, and increase() does not see that one. Hence the second half.
      - alert: SnakepitGameCorrupt
        expr: |
          sum by (job, instance) (
            increase(snakepit_calls_total{code="DATA_LOSS"}[15m]) > 0
              or (snakepit_calls_total{code="DATA_LOSS"} unless snakepit_calls_total offset 15m)
          )
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has found a damaged game"
          description: The log names the game. Check the disk, and keep your backups.

      - alert: SnakepitBug
        expr: |
          sum by (job, instance) (
            increase(snakepit_task_panics_total[15m]) > 0
              or increase(snakepit_calls_total{code="INTERNAL"}[15m]) > 0
              or (snakepit_calls_total{code="INTERNAL"} unless snakepit_calls_total offset 15m)
          )
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has had a panic or an internal error"
          description: The log has the error. Please report it.

      - alert: SnakepitAtLimit
        expr: sum by (job, instance) (rate(snakepit_calls_total{code="RESOURCE_EXHAUSTED"}[5m])) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} keeps refusing calls at a limit"
          description: Raise --max-streams or --max-connections, or add a node. One token past its own limits does this too.

      - alert: SnakepitSlowCommits
        expr: histogram_quantile(0.99, rate(snakepit_commit_seconds_bucket[5m])) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "1% of commits on {{ $labels.instance }} take over {{ $value | humanizeDuration }}"
          description: Every move waits for a commit. Look at the disk or the database.

      - alert: SnakepitSlowMoves
        expr: |
          histogram_quantile(
            0.99,
            sum by (job, instance, le) (rate(snakepit_call_seconds_bucket{method=~"Roll|SnakeMove"}[5m]))
          ) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "1% of moves on {{ $labels.instance }} take over {{ $value | humanizeDuration }}"
          description: If commits are quick, the server is short of CPU, or --cache-mib is too small for the games in play.

      # Timers that --grace holds count as late, so this waits until those of a restart have left the window.
      - alert: SnakepitLateTimers
        expr: histogram_quantile(0.99, rate(snakepit_timer_lag_seconds_bucket[5m])) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "1% of timers on {{ $labels.instance }} are over {{ $value | humanizeDuration }} late"
          description: Bots, turn timeouts and real-time snakes are behind. Look at commits, the CPU and the nodes' clocks.
