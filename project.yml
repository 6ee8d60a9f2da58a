title: "A verb lexicon from a corpus"
description: >-
  Learns subcategorization frames and case frames and scores them against
  a dictionary. It runs on a demo corpus; for your own, set the variables:
  `spacy project run all --vars.corpus FOLDER --vars.lang pl --vars.gold DICTIONARY.tsv`.

vars:
  lang: "en"
  corpus: "assets/demo/en.conllu"
  gold: "assets/demo/en.gold.tsv"
  output: "output/project"

workflows:
  all:
    - build
    - evaluate

commands:
  - name: build
    help: "Learn the lexicon."
    script:
      - "python -m spacy_subcat build '${vars.corpus}' --lang ${vars.lang} --output '${vars.output}/lexicon'"
    deps:
      - "${vars.corpus}"
    outputs:
      - "${vars.output}/lexicon/lexicon.jsonl"

  - name: evaluate
    help: "Print precision, recall and F against the dictionary."
    script:
      - "python -m spacy_subcat evaluate '${vars.output}/lexicon' '${vars.gold}'"
    deps:
      - "${vars.output}/lexicon/lexicon.jsonl"
      - "${vars.gold}"
    no_skip: true
