schema: 1
id: molecule-driver-missing
title: Molecule's driver is not installed
confidence: medium
match:
  pattern: 'Failed to find driver (?P<driver>[\w-]+)\. Please ensure'
cause: >-
  molecule.yml asks for the `%{driver}` driver, which is not installed in the Python that runs Molecule. Drivers come in
  a package of their own.
fix:
  - do: 'Install it there (`pipx inject molecule` with pipx), and remove any old `molecule-%{driver}` package:'
    run: python3 -m pip install 'molecule-plugins['%{driver}']'
    when: {value: {driver: '^(?:azure|containers|docker|ec2|gce|openstack|podman|vagrant)$'}}
  - do: Correct the name, or install the package of that driver with the same Python. `molecule drivers` lists those that it has.
    unless: {value: {driver: '^(?:azure|containers|docker|ec2|gce|openstack|podman|vagrant|delegated)$'}}
  - do: Write `default`, its name since Molecule 6.
    when: {value: {driver: '^delegated$'}}
references:
  - https://github.com/ansible/molecule
examples:
  - recorded: molecule 25.12.0
    log: |
      ERROR    Failed to find driver nonesuch. Please ensure that the driver is correctly installed.
near_misses:
  - like: molecule-role-name-invalid
