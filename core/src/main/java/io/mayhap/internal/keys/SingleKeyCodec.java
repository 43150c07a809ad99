package io.mayhap.internal.keys;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.ByteAccess;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A key type whose every entry is one key. A subclass checks and hashes each form of key in place,
 * and says what the canonical form is.
 */
public abstract sealed class SingleKeyCodec extends KeyCodec
    permits TextCodec, BytesCodec, HexCodec, U64Codec {
  /**
   * What {@link #bits} gives for a key with a byte order mark. It only sends the caller the slow
   * way, so a key whose bits happen to be these comes to no harm.
   */
  public static final long LOOK_CLOSER = 0;

  SingleKeyCodec() {}

  /** A key's 64 bits, or {@link #LOOK_CLOSER}. With a constant form, the JIT drops the branches. */
  public final <T> long bits(KeyForm<T> form, T key, long offset, long length) {
    if (form == KeyForm.STRING) {
      return ofString((CharSequence) key);
    } else if (form == KeyForm.UTF8) {
      return ofWritten((byte[]) key, (int) offset, (int) length);
    } else if (form == KeyForm.BYTES) {
      return ofBytes((byte[]) key, (int) offset, (int) length);
    } else if (form == KeyForm.UUID) {
      return ofUuid((UUID) key);
    }
    refuseAddress(form);
    return ofBytes(key, offset, length, form.access());
  }

  @Override
  public final <T> void keys(
      KeyForm<T> form, T entry, long offset, long length, LongConsumer keys) {
    keys.accept(entryBits(form, entry, offset, length));
  }

  @Override
  public final <T> void changes(
      KeyForm<T> form,
      T entry,
      long offset,
      long length,
      Verb verb,
      LongPredicate matters,
      BiConsumer<CanonicalKey, Verb> keys) {
    if (matters.test(entryBits(form, entry, offset, length))) {
      keys.accept(canonical(form.copy(entry, offset, length), form.isWritten()), verb);
    }
  }

  @Override
  public <T> void probe(KeyForm<T> form, T query, long offset, long length, Probes out) {
    long bits = bits(form, query, offset, length);
    if (bits != LOOK_CLOSER && !out.isExact()) {
      out.add(bits, 0);
      return;
    }
    byte[] bytes = form.copy(query, offset, length);
    out.add(canonical(bytes, form.isWritten()), 0);
    byte[] visible = withoutMark(form, bytes);
    if (visible != null) {
      out.mark().add(canonical(visible, form.isWritten()), 0);
    }
  }

  @Override
  public @Nullable SingleKeyCodec direct() {
    return this;
  }

  @Override
  public final Probes queryOf(CanonicalKey key) {
    return Probes.of(key);
  }

  @Override
  public final boolean isListed(CanonicalKey key, LongPredicate passes) {
    return passes.test(key.key());
  }

  @Override
  public String show(CanonicalKey key) {
    return new String(key.bytes(), UTF_8);
  }

  long ofString(CharSequence key) {
    byte[] utf8 = Utf8.of(key);
    return ofWritten(utf8, 0, utf8.length);
  }

  long ofUuid(UUID key) {
    return ofString(key.toString());
  }

  long ofWritten(byte[] utf8, int offset, int length) {
    return ofBytes(utf8, offset, length);
  }

  abstract long ofBytes(byte[] key, int offset, int length);

  abstract <T> long ofBytes(T key, long offset, long length, ByteAccess<T> access);

  /** For a key that {@link #bits} has checked. The array may be kept. */
  CanonicalKey canonical(byte[] key, boolean isWritten) {
    return CanonicalKey.of(key);
  }

  /** What follows a key's byte order mark, or null if it has none that counts as one. */
  byte @Nullable [] withoutMark(KeyForm<?> form, byte[] key) {
    return null;
  }

  final void refuseAddress(KeyForm<?> form) {
    if (form == KeyForm.ADDRESS) {
      throw new IllegalArgumentException(
          "an address is not a key of a "
              + rules().type()
              + " filter: give it as the list writes it, or build a host filter");
    }
  }

  private <T> long entryBits(KeyForm<T> form, T entry, long offset, long length) {
    long bits = bits(form, entry, offset, length);
    if (bits != LOOK_CLOSER) {
      return bits;
    }
    byte[] bytes = form.copy(entry, offset, length);
    // A list of exact bytes is added as UTF-8, and its keys may start with anything.
    if (withoutMark(form == KeyForm.UTF8 ? KeyForm.BYTES : form, bytes) != null) {
      throw ByteOrderMark.refusal();
    }
    return canonical(bytes, form.isWritten()).key();
  }
}
