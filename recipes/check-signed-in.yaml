# Exits 0 if the site shows the text, and 4 if it does not, as when it sends you to its sign-in page.
name: check-signed-in
description: Check that the browser is signed in to a site.
inputs:
  url: { required: true, description: "A page that only a signed-in user can see" }
  text: { default: "Sign out", description: "Words that such a user sees there" }
  patience: { default: "10s", description: "How long single sign-on may take" }
steps:
  - run: ["open", "{{url}}"]
  - label: signed in
    run: ["wait", "--text", "{{text}}", "--timeout", "{{patience}}"]
  - run: ["close"]
