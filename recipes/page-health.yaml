# The tab stays open if a check fails, for you to look at.
name: page-health
description: Load a page, and fail if it logs an error or a request fails.
inputs:
  url: { required: true, description: "The page to check" }
steps:
  - run: ["open", "{{url}}"]
  - run: ["wait", "--idle"]
  - label: speed
    run: ["vitals"]
  - label: no failed request
    run: ["net", "--failed", "--fail-on-match"]
  - label: no error in the console
    run: ["console", "--level", "error", "--fail-on-match"]
  - run: ["close"]
