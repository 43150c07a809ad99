package io.mayhap.vectors.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.options.Family;
import io.mayhap.vectors.plain.Kinds;

/**
 * The signed golden file. Its key was made for this one signature, and its private half is gone.
 */
public final class SignedRecipe {
  public static final String KEY =
      "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJqVr5UdjzUH0pE5PWssO91r9Caj/WYWer9KXiE2n6d8";

  public static final String SECTION =
      """
      name signed
      signed 2026-12-31T17:18:27.993Z
      expires 2126-12-07T17:18:27.993Z
      sha256 740680bc6cce3755c43e8848f7324afbb3b6b0b3d5edfa49a0a89fd732f994a5
      -----BEGIN SSH SIGNATURE-----
      U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgmpWvlR2PNQfSkTk9ayw73Wv0Jq
      P9ZhZ6v0peITafp3wAAAAOaW8ubWF5aGFwLmZpbGUAAAAAAAAABnNoYTUxMgAAAFMAAAAL
      c3NoLWVkMjU1MTkAAABASU9qL8Pc9ef3AwZAFzDJ6tn/4oVwAr3v/vOsz75+GhU7hnNAXO
      bGwXSfZ7lG2zIeHe1kQl0u20Q7gNN5lieBCg==
      -----END SSH SIGNATURE-----
      """;

  private SignedRecipe() {}

  static GoldenRecipe recipe() {
    return new GoldenRecipe(
            "signed", "Signed by " + KEY, GoldenRecipe.u64(Family.SLIDE).withBits(8))
        .counting(40)
        .edited(file -> Forgery.of(file).add(Kinds.name(33_000), SECTION.getBytes(UTF_8)).bytes());
  }
}
