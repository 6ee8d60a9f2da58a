title: "A verb lexicon from a corpus"
description: "From a corpus to a lexicon, its scores, a dictionary and a packaged pipeline. See docs/project.md."

vars:
  lang: "en"
  corpus: "assets/ud/en"
  # The parser for raw text and for the package. Empty: en_core_web_sm for the English package, else Stanza.
  model: ""
  gold: "assets/demo/en.gold.tsv"
  output: "output/project"
  # "overwrite" lets another corpus replace the one that the output was built from.
  mode: "no-overwrite"
  jobs: 1
  name: "subcat"
  version: "0.1.0"
  # For the parser experiment. Features need millions of words: name a large tagged Hungarian corpus.
  parser_corpus: "assets/demo/hu.conllu"
  steps: 2000

assets:
  - dest: "assets/ud/en/en_ewt-ud-train.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/15d613d8447b3478787d4c278730a1e48a945efb/en_ewt-ud-train.conllu"
    checksum: "fa9865539033efcf99ea90f8b93d6646"
    description: "UD_English-EWT, CC BY-SA 4.0"
  - dest: "assets/ud/en/en_ewt-ud-dev.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/15d613d8447b3478787d4c278730a1e48a945efb/en_ewt-ud-dev.conllu"
    checksum: "cb1da95ff28a449cb9bc286c922e15e1"
    description: "UD_English-EWT, CC BY-SA 4.0"
  - dest: "assets/ud/en/en_ewt-ud-test.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_English-EWT/15d613d8447b3478787d4c278730a1e48a945efb/en_ewt-ud-test.conllu"
    checksum: "01630da0129f8600ef761dbcfd18b9e2"
    description: "UD_English-EWT, CC BY-SA 4.0"
  - dest: "assets/ud/hu/hu_szeged-ud-train.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_Hungarian-Szeged/8f08ba648e6f6345212a721b7cb1ad78c5924f0e/hu_szeged-ud-train.conllu"
    checksum: "d95e29619eefe506bf9dd8008055edbd"
    description: "UD_Hungarian-Szeged, CC BY-NC-SA 3.0"
  - dest: "assets/ud/hu/hu_szeged-ud-dev.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_Hungarian-Szeged/8f08ba648e6f6345212a721b7cb1ad78c5924f0e/hu_szeged-ud-dev.conllu"
    checksum: "785047e3814adfb8c945c9b3d6796d6f"
    description: "UD_Hungarian-Szeged, CC BY-NC-SA 3.0"
  - dest: "assets/ud/hu/hu_szeged-ud-test.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_Hungarian-Szeged/8f08ba648e6f6345212a721b7cb1ad78c5924f0e/hu_szeged-ud-test.conllu"
    checksum: "ecc4d160d14dac60d46db0521195c1f8"
    description: "UD_Hungarian-Szeged, CC BY-NC-SA 3.0"
  - dest: "assets/ud/pl/pl_pdb-ud-dev.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_Polish-PDB/27235e131faed50feb291faed1ff2fa5389a06be/pl_pdb-ud-dev.conllu"
    checksum: "db17b6da8abd28de16224f1dff07a91b"
    description: "UD_Polish-PDB, CC BY-NC-SA 4.0"
  - dest: "assets/ud/pl/pl_pud-ud-test.conllu"
    url: "https://raw.githubusercontent.com/UniversalDependencies/UD_Polish-PUD/a726e5866e7f134763d734e6d915b8faf10f552f/pl_pud-ud-test.conllu"
    checksum: "a7d1789de359fd9f46b5f8ef2cd3d98a"
    description: "UD_Polish-PUD, CC BY-SA 4.0"

workflows:
  all: [verify, build, evaluate, report, package]
  own: [build, report]
  builtin: [builtin-lexicon, builtin-compact]
  demo: [demo-lexicon]
  english-paper: [verify, english-lexicon]
  hungarian-paper: [verify, hungarian-lexicon]
  polish-paper: [verify, polish-lexicon]
  parser: [verify, parser-data, parser-lexicon, parser-plain, parser-enriched]

# Quote with " only, since a path may have an apostrophe, and run such a step by way of scripts/unquote.py.
commands:
  - name: verify
    help: "Check the downloaded treebanks against their checksums."
    script:
      - "python scripts/verify_assets.py assets/ud output/assets.md5"
    deps:
      - "assets/ud"
    outputs:
      - "output/assets.md5"

  - name: build
    help: "Learn the lexicon of vars.corpus."
    script:
      - 'python scripts/unquote.py -m spacy_subcat build "${vars.corpus}" --lang "${vars.lang}" --model "${vars.model}" --jobs ${vars.jobs} --${vars.mode} --output "${vars.output}/lexicon"'
    deps:
      - "${vars.corpus}"
    outputs:
      - "${vars.output}/lexicon/lexicon.jsonl.gz"

  - name: evaluate
    help: "Score it against the dictionary vars.gold."
    script:
      - 'python scripts/unquote.py scripts/save.py "${vars.output}/scores.tsv" evaluate "${vars.output}/lexicon" "${vars.gold}"'
    deps:
      - "${vars.output}/lexicon/lexicon.jsonl.gz"
      - "${vars.gold}"
    outputs:
      - "${vars.output}/scores.tsv"

  - name: report
    help: "Write it as a dictionary to browse."
    script:
      - 'python scripts/unquote.py -m spacy_subcat report "${vars.output}/lexicon" --output "${vars.output}/dictionary"'
    deps:
      - "${vars.output}/lexicon/lexicon.jsonl.gz"
    outputs:
      - "${vars.output}/dictionary"

  - name: package
    help: "Make a pipeline of a parser and the lexicon, as a package that pip installs."
    script:
      - 'python scripts/unquote.py scripts/assemble.py "${vars.output}/lexicon" "${vars.model}" "${vars.output}/pipeline"'
      - 'python scripts/unquote.py -c "import os, sys; os.makedirs(sys.argv[1], exist_ok=True)" "${vars.output}/packages"'
      - 'python scripts/unquote.py -m spacy package "${vars.output}/pipeline" "${vars.output}/packages" --name "${vars.name}" --version "${vars.version}" --build none --force'
    deps:
      - "${vars.output}/lexicon/lexicon.jsonl.gz"
    outputs:
      - "${vars.output}/pipeline"
      - "${vars.output}/packages"

  - name: builtin-lexicon
    help: "Learn from vars.corpus as the built-in lexicons are learnt: without WordNet, so from that text alone."
    script:
      - 'python scripts/unquote.py -m spacy_subcat build "${vars.corpus}" --lang "${vars.lang}" --model "${vars.model}" --similarity corpus --set lexicon.examples=0 --jobs ${vars.jobs} --${vars.mode} --output "${vars.output}/builtin/${vars.lang}"'
    deps:
      - "${vars.corpus}"
    outputs:
      - "${vars.output}/builtin/${vars.lang}/lexicon.jsonl.gz"

  - name: builtin-compact
    help: "Write that lexicon as one small file."
    script:
      - 'python scripts/unquote.py -m spacy_subcat compact "${vars.output}/builtin/${vars.lang}" --output "${vars.output}/builtin/${vars.lang}.subcat"'
    deps:
      - "${vars.output}/builtin/${vars.lang}/lexicon.jsonl.gz"
    outputs:
      - "${vars.output}/builtin/${vars.lang}.subcat"

  - name: builtin-install
    help: "Make that file this checkout's built-in lexicon of vars.lang."
    script:
      - 'python scripts/unquote.py -m spacy_subcat compact "${vars.output}/builtin/${vars.lang}.subcat" --output "spacy_subcat/lexicon/data/${vars.lang}.subcat"'
    deps:
      - "${vars.output}/builtin/${vars.lang}.subcat"
    outputs:
      - "spacy_subcat/lexicon/data/${vars.lang}.subcat"

  - name: demo-lexicon
    help: "Build, score and write up the English demo corpus. It needs no download."
    script:
      - "python -m spacy_subcat build assets/demo/en.conllu --lang en --output output/project-demo/lexicon"
      - "python scripts/save.py output/project-demo/scores.tsv evaluate output/project-demo/lexicon assets/demo/en.gold.tsv"
      - "python -m spacy_subcat report output/project-demo/lexicon --output output/project-demo/dictionary"
    deps:
      - "assets/demo/en.conllu"
      - "assets/demo/en.gold.tsv"
    outputs:
      - "output/project-demo/lexicon/lexicon.jsonl.gz"
      - "output/project-demo/scores.tsv"
      - "output/project-demo/dictionary"

  - name: english-lexicon
    help: "Kawahara and Uchimoto's case frames, from the English treebank."
    script:
      - "python -m spacy_subcat build assets/ud/en --lang en --config configs/english_paper.cfg --output output/english-paper/lexicon"
      - "python scripts/save.py output/english-paper/case-frames.tsv export output/english-paper/lexicon --format case-frames"
    deps:
      - "assets/ud/en"
      - "configs/english_paper.cfg"
    outputs:
      - "output/english-paper/lexicon/lexicon.jsonl.gz"
      - "output/english-paper/case-frames.tsv"

  - name: hungarian-lexicon
    help: "Serény, Simon and Babarczy's binomial test and its learning curve, from the Hungarian treebank."
    script:
      - "python -m spacy_subcat build assets/ud/hu --lang hu --config configs/hungarian_paper.cfg --output output/hungarian-paper/lexicon"
      - "python scripts/save.py output/hungarian-paper/curve.tsv curve output/hungarian-paper/lexicon assets/demo/hu.gold.tsv"
    deps:
      - "assets/ud/hu"
      - "configs/hungarian_paper.cfg"
    outputs:
      - "output/hungarian-paper/lexicon/lexicon.jsonl.gz"
      - "output/hungarian-paper/curve.tsv"

  - name: polish-lexicon
    help: "Przepiórkowski's observations, from the Polish treebanks."
    script:
      - "python -m spacy_subcat build assets/ud/pl --lang pl --config configs/polish_paper.cfg --output output/polish-paper/lexicon"
      - "python scripts/save.py output/polish-paper/observations.obs export output/polish-paper/lexicon --format observations"
    deps:
      - "assets/ud/pl"
      - "configs/polish_paper.cfg"
    outputs:
      - "output/polish-paper/lexicon/lexicon.jsonl.gz"
      - "output/polish-paper/observations.obs"

  - name: parser-data
    help: "Convert the Hungarian treebank for training."
    script:
      - 'python scripts/unquote.py -c "import os, sys; os.makedirs(sys.argv[1], exist_ok=True)" output/parser/data'
      - "python -m spacy convert assets/ud/hu/hu_szeged-ud-train.conllu output/parser/data --n-sents 10"
      - "python -m spacy convert assets/ud/hu/hu_szeged-ud-dev.conllu output/parser/data --n-sents 10"
      - "python -m spacy convert assets/ud/hu/hu_szeged-ud-test.conllu output/parser/data --n-sents 10"
    deps:
      - "assets/ud/hu"
    outputs:
      - "output/parser/data"

  - name: parser-lexicon
    help: "Learn the features' lexicon from vars.parser_corpus, which must not hold the treebank's sentences."
    script:
      - 'python scripts/unquote.py -m spacy_subcat build "${vars.parser_corpus}" --lang hu --no-case-frames --${vars.mode} --output output/parser/lexicon'
    deps:
      - "${vars.parser_corpus}"
    outputs:
      - "output/parser/lexicon/lexicon.jsonl.gz"

  - name: parser-plain
    help: "Train and score the parser without lexicon features."
    script:
      - "python -m spacy train configs/parser.cfg --output output/parser/plain --nlp.lang hu --paths.train output/parser/data/hu_szeged-ud-train.spacy --paths.dev output/parser/data/hu_szeged-ud-dev.spacy --training.max_steps ${vars.steps}"
      - "python -m spacy evaluate output/parser/plain/model-last output/parser/data/hu_szeged-ud-test.spacy --output output/parser/plain.json"
    deps:
      - "output/parser/data"
      - "configs/parser.cfg"
    outputs:
      - "output/parser/plain"
      - "output/parser/plain.json"

  - name: parser-enriched
    help: "Train and score its twin with them."
    script:
      - "python -m spacy train configs/parser_features.cfg --output output/parser/enriched --nlp.lang hu --paths.train output/parser/data/hu_szeged-ud-train.spacy --paths.dev output/parser/data/hu_szeged-ud-dev.spacy --training.max_steps ${vars.steps} --paths.lexicon output/parser/lexicon"
      - "python -m spacy evaluate output/parser/enriched/model-last output/parser/data/hu_szeged-ud-test.spacy --output output/parser/enriched.json"
    deps:
      - "output/parser/data"
      - "configs/parser_features.cfg"
      - "output/parser/lexicon/lexicon.jsonl.gz"
    outputs:
      - "output/parser/enriched"
      - "output/parser/enriched.json"
