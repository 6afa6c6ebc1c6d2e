site_name: Test
site_url: !ENV SITE_URL
theme:
  name: material
  font: false
  features: [navigation.instant, content.code.copy]
  palette:
    - scheme: default
      toggle: { icon: material/brightness-7, name: Switch to dark }
    - scheme: slate
      toggle: { icon: material/brightness-4, name: Switch to light }
markdown_extensions:
  - pymdownx.superfences
  - pymdownx.highlight:
      pygments_lang_class: true
extra_javascript:
  - path: loopscope/embed.js
    defer: true
