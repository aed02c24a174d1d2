package dev.chromecdp.plugin.form.totp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.PrivateFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * AES-256-GCM under a random key in a private file. It keeps a secret from a glance, and from a
 * copy of the store alone. A key made from the host's name would be lost along with that name.
 */
record Seal(Path keyFile) {
  private static final int KEY_BYTES = 32;
  private static final int NONCE_BYTES = 12;
  private static final int TAG_BITS = 128;
  private static final SecureRandom RANDOM = new SecureRandom();

  /** Makes the key if there is none. The result opens only for the same {@code owner}. */
  String close(String text, String owner) {
    if (!Files.exists(keyFile)) {
      PrivateFiles.write(keyFile, random(KEY_BYTES) + "\n");
    }
    String nonce = random(NONCE_BYTES);
    try {
      return nonce
          + HexFormat.of()
              .formatHex(cipher(Cipher.ENCRYPT_MODE, nonce, owner).doFinal(text.getBytes(UTF_8)));
    } catch (GeneralSecurityException | IllegalArgumentException _) {
      throw unusable(owner);
    }
  }

  String open(String sealed, String owner) {
    try {
      Cipher cipher = cipher(Cipher.DECRYPT_MODE, sealed.substring(0, NONCE_BYTES * 2), owner);
      return new String(
          cipher.doFinal(HexFormat.of().parseHex(sealed.substring(NONCE_BYTES * 2))), UTF_8);
    } catch (GeneralSecurityException | IllegalArgumentException | IndexOutOfBoundsException _) {
      throw unusable(owner);
    }
  }

  private Cipher cipher(int mode, String nonce, String owner) throws GeneralSecurityException {
    String key = PrivateFiles.read(keyFile).orElseThrow(() -> unusable(owner)).strip();
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(
        mode,
        new SecretKeySpec(HexFormat.of().parseHex(key), "AES"),
        new GCMParameterSpec(TAG_BITS, HexFormat.of().parseHex(nonce)));
    cipher.updateAAD(owner.getBytes(UTF_8));
    return cipher;
  }

  private static String random(int count) {
    byte[] bytes = new byte[count];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  private Failure unusable(String owner) {
    return new Failure(
        ErrorCode.GENERIC,
        "%s is missing, or is not the key to the secret for %s".formatted(keyFile, owner),
        "restore the key that belongs with the store, or remove it and add the secrets again");
  }
}
