schema: 1
id: molecule-collection-missing
title: A collection that Molecule's driver needs is missing or too old
confidence: medium
match:
  pattern:
    - 'Collection ''(?P<collection>\w+\.\w+)'' not found in ''\['
    - 'Found (?P<collection>\w+\.\w+) collection (?P<found>[\w.-]+) but (?P<wanted>[\w.-]+) or newer is required'
cause: >-
  Molecule or its driver needs the %{collection} collection%{?wanted:, %{wanted} or later}, and
  %{?found:the first copy on the collections path is %{found}}%{!found:it is not on the collections path}.
fix:
  - do: 'Install it as the user who runs Molecule, and list it in the scenario''s collections.yml:'
    run: ansible-galaxy collection install --upgrade %{collection}
  - do: If it is installed, check that `collections_path` or ANSIBLE_COLLECTIONS_PATH does not leave its folder out.
references:
  - https://github.com/ansible/ansible-compat/blob/v26.6.0/src/ansible_compat/runtime.py
examples:
  - source: ansible-compat 26.6.0, src/ansible_compat/runtime.py
    log: |
      CRITICAL Collection 'community.docker' not found in '['/home/ci/.ansible/collections']'
  - source: ansible-compat 26.6.0, src/ansible_compat/runtime.py
    log: |
      CRITICAL Found community.docker collection 1.2.1 but 3.10.2 or newer is required.
near_misses:
  - like: collection-not-located
