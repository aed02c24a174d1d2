# To keep only the text:  … | jq -r 'select(.label == "article").result.text'
name: read-article
description: Print a page's article as Markdown, and keep the page as a PDF.
inputs:
  url: { required: true, description: "The article" }
  pdf: { default: "article.pdf", description: "Where the PDF goes" }
steps:
  - run: ["open", "{{url}}"]
  - run: ["wait", "--idle", "--timeout", "5s"]
    on_error: continue # Some pages never stop fetching.
  - label: article
    run: ["text", "--article", "--markdown"]
  - run: ["pdf", "-o", "{{pdf}}"]
  - run: ["close"]
