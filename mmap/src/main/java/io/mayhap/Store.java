package io.mayhap;

import io.mayhap.internal.keys.KeyForm;
import java.lang.foreign.MemorySegment;
import java.net.InetAddress;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/**
 * Many named filters, in a file that is open or followed. {@code which} names, in order, the
 * members that may hold a key, and the others certainly do not hold it. It throws if asking any one
 * member would. {@link Membership} asks whether there is any such member.
 *
 * <p>Members can be asked together only if they have the same key rules. Otherwise these queries
 * throw an IllegalStateException that names the odd one.
 */
public abstract sealed class Store extends Door implements AutoCloseable
    permits FilterStore, ReloadingStore {
  Store() {}

  /**
   * Names the members that pass {@link #mayContain(long)}.
   *
   * @param key the key
   * @return their names
   */
  public List<String> which(long key) {
    return which(encode(key));
  }

  /**
   * Names the members that pass {@link #mayContain(CharSequence)}.
   *
   * @param key the key
   * @return their names
   */
  public final List<String> which(CharSequence key) {
    return which(KeyForm.STRING, key, 0, 0);
  }

  /**
   * Names the members that pass {@link #mayContainUtf8(byte[], int, int)}.
   *
   * @param text holds the key
   * @param offset where the key starts
   * @param length the key's bytes
   * @return their names
   */
  public final List<String> whichUtf8(byte[] text, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, text.length);
    return which(KeyForm.UTF8, text, offset, length);
  }

  /**
   * Names the members that pass {@link #mayContain(UUID)}.
   *
   * @param key the key
   * @return their names
   */
  public final List<String> which(UUID key) {
    return which(KeyForm.UUID, key, 0, 0);
  }

  /**
   * Names the members that pass {@link #mayContain(byte[])}.
   *
   * @param key the key
   * @return their names
   */
  public final List<String> which(byte[] key) {
    return which(KeyForm.BYTES, key, 0, key.length);
  }

  /**
   * Names the members that pass {@link #mayContain(byte[], int, int)}.
   *
   * @param bytes holds the key
   * @param offset where the key starts
   * @param length the key's bytes
   * @return their names
   */
  public final List<String> which(byte[] bytes, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    return which(KeyForm.BYTES, bytes, offset, length);
  }

  /**
   * Names the members that pass {@link #mayContain(MemorySegment)}.
   *
   * @param key the key
   * @return their names
   */
  public final List<String> which(MemorySegment key) {
    return which(KeyForm.SEGMENT, key, 0, key.byteSize());
  }

  /**
   * Names the members that pass {@link #mayContain(InetAddress)}.
   *
   * @param address the address
   * @return their names
   */
  public final List<String> which(InetAddress address) {
    return which(KeyForm.ADDRESS, address.getAddress(), 0, 0);
  }

  /**
   * Names the members that pass {@link #mayContain(EncodedKey)}.
   *
   * @param key encoded by the members' key rules
   * @return their names
   */
  public abstract List<String> which(EncodedKey key);

  abstract <T> List<String> which(KeyForm<T> form, T key, long offset, long length);

  @Override
  public boolean mayContain(long key) {
    return mayContain(encode(key));
  }

  @Override
  public void mayContain(long[] keys, boolean[] answers) {
    checkRoom(keys.length, answers);
    for (int i = 0; i < keys.length; i++) {
      answers[i] = mayContain(keys[i]);
    }
  }

  /** {@return what the store says of itself} */
  public abstract StoreInfo info();

  /**
   * Releases the memory, of the members too. Queries under way give right answers or throw
   * IllegalStateException.
   */
  @Override
  public abstract void close();
}
