schema: 1
id: openshift-node-not-up
title: An OpenShift 3 node or control plane did not come up
confidence: medium
match:
  pattern:
    - 'Control plane pods didn.{1,3}t come up'
    - 'Cou[ln]d not find csr for nodes'
    - 'Timed out accepting certificate signing requests'
    - 'Job for (?:origin|atomic-openshift)-(?:node|master[\w-]*)\.service failed'
    - 'Node (?:start|approval) failed'
    - 'Unable to (?:re)?start service (?:origin|atomic-openshift)-(?:node|master)'
cause: >-
  The node service or the control plane's pods never reported to the master. Most often the host's
  name does not match the inventory and DNS, or the node cannot resolve or reach the master's API.
  Otherwise etcd is down or the images cannot be pulled.
fix:
  - do: 'Read the node''s log (`atomic-openshift-node` on OCP), and on a master the API''s:'
    run: sudo journalctl -u origin-node -n 50; sudo /usr/local/bin/master-logs api api
  - do: >-
      Make `hostname -f` equal the inventory name, and resolvable by DNS from every host, with
      NetworkManager and dnsmasq running.
  - do: >-
      Check that nodes reach the cluster's host name on port 8443, and that the openshift-ansible
      branch matches `openshift_release`.
causes:
  - when: {pattern: '(?:Job for|start service) (?P<unit>(?:origin|atomic-openshift)-master[\w-]*)'}
    confidence: medium
    cause: >-
      %{unit} exited as it started, and only its journal says why. Usually it cannot reach etcd, or
      master-config.yaml has a setting or certificate that it refuses.
    fix:
      - do: 'Read its last lines, and mend what they name:'
        run: sudo journalctl -u %{unit} -n 50 --no-pager
      - do: Check that etcd runs, and that the master's host name resolves to the address that etcd listens on.
references:
  - https://github.com/openshift/openshift-ansible/issues/11347
  - https://github.com/openshift/openshift-ansible/issues/10577
  - https://github.com/openshift/openshift-ansible/issues/9852
examples:
  - reported: https://github.com/openshift/openshift-ansible/issues/10577
    log: |
      Could not find csr for nodes: node.example.com
  - reported: https://github.com/openshift/openshift-ansible/issues/9852
    log: |
      Control plane pods didn't come up
  - source: ansible-core 2.20.3, lib/ansible/modules/systemd_service.py, with the message of systemd 252
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to start service origin-node: Job for origin-node.service failed because the control process exited with error code.\nSee \"systemctl status origin-node.service\" and \"journalctl -xeu origin-node.service\" for details."}
  - reported: https://github.com/gshipley/installcentos/issues/70
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to restart service origin-master-api: Job for origin-master-api.service failed because the control process exited with error code."}
  - source: openshift-ansible 3.11.1159, roles/lib_openshift/library/oc_adm_csr.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Timed out accepting certificate signing requests. Failing as requested."}
  - source: openshift-ansible 3.11.1159, roles/openshift_control_plane/tasks/main.yml
    log: |
      fatal: [host1]: FAILED! => {"msg": "Node start failed."}
near_misses:
  - like: k3s-service-failed
