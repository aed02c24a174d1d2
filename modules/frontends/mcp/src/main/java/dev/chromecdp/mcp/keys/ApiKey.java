package dev.chromecdp.mcp.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What is kept of a key, which is never the key itself. Times are in epoch milliseconds. */
public record ApiKey(
    @JsonProperty("keyId") String id,
    @JsonProperty("keyHash") String hash,
    @JsonProperty("tenantId") String tenant,
    List<Scope> scopes,
    @JsonProperty("createdAt") long createdAt,
    String description,
    @JsonProperty("expiresAt") @Nullable Long expiresAt,
    @JsonProperty("revokedAt") @Nullable Long revokedAt,
    @JsonProperty("lastUsedAt") @Nullable Long lastUsedAt) {
  private static final String DIGITS =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

  /** A new key, and its text, which is shown once. */
  record Issued(ApiKey key, String secret) {}

  static Issued issue(
      String tenant, List<Scope> scopes, String description, @Nullable Long expiresAt) {
    String secret =
        new SecureRandom()
            .ints(40, 0, DIGITS.length())
            .mapToObj(digit -> DIGITS.substring(digit, digit + 1))
            .collect(Collectors.joining("", "oc_live_" + tenant + "_", ""));
    String hash = hash(secret);
    StringBuilder digits = new StringBuilder();
    java.math.BigInteger base = java.math.BigInteger.valueOf(DIGITS.length());
    for (var rest = new java.math.BigInteger(hash, 16);
        rest.signum() > 0;
        rest = rest.divide(base)) {
      digits.append(DIGITS.charAt(rest.mod(base).intValue()));
    }
    String id = "k_" + digits.reverse().substring(0, 10);
    long now = System.currentTimeMillis();
    return new Issued(
        new ApiKey(id, hash, tenant, scopes, now, description, expiresAt, null, null), secret);
  }

  /** A key is 238 random bits, so a slow hash would add nothing but the cost of each request. */
  static String hash(String secret) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(secret.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  public boolean grants(Scope wanted) {
    return scopes.stream().anyMatch(scope -> scope.compareTo(wanted) >= 0);
  }

  /** "active", "expired" or "revoked". */
  String state() {
    return revokedAt != null
        ? "revoked"
        : expiresAt != null && expiresAt <= System.currentTimeMillis() ? "expired" : "active";
  }

  ApiKey revoked() {
    return revokedAt != null
        ? this
        : new ApiKey(
            id,
            hash,
            tenant,
            scopes,
            createdAt,
            description,
            expiresAt,
            System.currentTimeMillis(),
            lastUsedAt);
  }

  ApiKey used() {
    return new ApiKey(
        id,
        hash,
        tenant,
        scopes,
        createdAt,
        description,
        expiresAt,
        revokedAt,
        System.currentTimeMillis());
  }
}
