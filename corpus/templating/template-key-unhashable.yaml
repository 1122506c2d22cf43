schema: 1
id: template-key-unhashable
title: A list or dictionary is used as a key
confidence: medium
match:
  pattern: 'unhashable type: ''\w*(?P<type>list|dict)'''
also:
  - pattern: 'templating type error|rendering template|rendering expression|filter plugin'
cause: >-
  A whole list or dictionary stands where one name belongs: before `in` a dictionary, as a key, or as an entry given to a set filter such as
  `unique` or `difference`.
fix:
  - do: Give one value there, such as `item.name` or `my_list | first`. To test several names, loop over them or use `is subset(...)`.
  - do: If `{{ }}` stands inside another expression, remove the inner braces.
references:
  - https://jinja.palletsprojects.com/en/stable/templates/
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'users in d' failed. The error was: Unexpected templating type error occurred on ({% if users in d %} True {% else %} False {% endif %}): unhashable type: 'list'. unhashable type: 'list'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Error rendering template: cannot use 'ansible._internal._templating._lazy_containers._AnsibleLazyTemplateDict' as a dict key (unhashable type: '_AnsibleLazyTemplateDict')"}
near_misses:
  - like: template-type-error
