schema: 1
id: java-certificate-not-trusted
title: Java does not trust the server's TLS certificate
level: family
confidence: medium
match:
  pattern:
    - 'PKIX path building failed'
    - 'the trustAnchors parameter must be non-empty'
cause: >-
  Java keeps its own list of trusted authorities (`cacerts`), and the server's issuer is not in it. For a public
  server, most often that list is old or empty. Your own server, or a proxy, most often uses a private
  authority.
fix:
  - do: Update Java and its certificates (`ca-certificates-java` on Debian and Ubuntu).
  - do: 'For a private authority, import its certificate (before Java 9, use `-keystore FILE`):'
    run: sudo keytool -importcert -cacerts -alias NAME -file CA.pem
causes:
  - when: {text: the trustAnchors parameter must be non-empty}
    confidence: medium
    title: Java's list of trusted authorities is empty
    cause: Java on %{host} trusts no authority at all. Its `cacerts` file is empty or unreadable, or `javax.net.ssl.trustStore` names a file that is not there.
    fix:
      - do: Correct or drop that setting. Without one, rebuild `cacerts` by reinstalling ca-certificates-java, or ca-certificates on Red Hat.
references:
  - https://github.com/odavid/jenkins-jnlp-slave/issues/16
examples:
  - reported: https://github.com/odavid/jenkins-jnlp-slave/issues/16
    log: |
      PKIX path building failed: sun.security.provider.certpath.SunCertPathBuilderException: unable to find valid certification path to requested target
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["java", "T.java"], "msg": "non-zero return code", "rc": 1, "stderr": "Exception in thread \"main\" java.security.InvalidAlgorithmParameterException: the trustAnchors parameter must be non-empty\n\tat java.base/java.security.cert.PKIXParameters.setTrustAnchors(PKIXParameters.java:200)\n\tat java.base/java.security.cert.PKIXParameters.<init>(PKIXParameters.java:120)\n\tat T.main(T.java:1)", "stdout": ""}
near_misses:
  - like: tls-issuer-unknown
