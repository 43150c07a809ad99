package io.mayhap.internal.jit;

import static java.lang.foreign.MemoryLayout.PathElement.sequenceElement;
import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.invoke.MethodType.methodType;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Makes handles that read by {@code (segment, offset, index)}, on Java 21 as on later ones. */
public final class IndexedHandles {
  /**
   * Whether reads at one offset share one bounds check. That takes the handle of a layout, which
   * has an offset from Java 22 on.
   */
  public static final boolean SHARE_BOUNDS_CHECKS = Runtime.version().feature() >= 22;

  private IndexedHandles() {}

  /** Reads one of {@code count} values, which lie {@code step} values apart from the offset on. */
  public static VarHandle of(ValueLayout value, int count, int step) {
    VarHandle handle =
        SHARE_BOUNDS_CHECKS ? fromLayout(value, count, step) : forJava21(value, step);
    return handle.withInvokeExactBehavior();
  }

  private static VarHandle fromLayout(MemoryLayout value, int count, int step) {
    return step == 1
        ? sequenceLayout(count, value).varHandle(sequenceElement())
        : sequenceLayout(count, sequenceLayout(step, value))
            .varHandle(sequenceElement(), sequenceElement(0));
  }

  /**
   * By reflection, since later releases lack the method. A slice would share its bounds check, but
   * makes a query ten times slower.
   */
  private static VarHandle forJava21(ValueLayout value, int step) {
    try {
      VarHandle atOffset =
          (VarHandle)
              MethodHandles.class
                  .getMethod("memorySegmentViewVarHandle", ValueLayout.class)
                  .invoke(null, value);
      MethodHandle offsetOf =
          MethodHandles.lookup()
              .findStatic(
                  IndexedHandles.class,
                  "offsetOf",
                  methodType(long.class, long.class, long.class, long.class));
      return MethodHandles.collectCoordinates(
          atOffset, 1, MethodHandles.insertArguments(offsetOf, 0, step * value.byteSize()));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this Java lacks the memory access of Java 21", e);
    }
  }

  @SuppressWarnings("UnusedMethod") // Called through a handle.
  private static long offsetOf(long stride, long offset, long index) {
    return offset + index * stride;
  }
}
