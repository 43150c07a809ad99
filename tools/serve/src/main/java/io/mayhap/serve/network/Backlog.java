package io.mayhap.serve.network;

import io.mayhap.serve.commands.Conversation;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * Keeps one client's requests in order while a costly one is being answered. Its socket is not read
 * meanwhile, so this holds no more than the rest of one read.
 */
final class Backlog {
  /** The objects of one step that waits. */
  private static final int STEP_OVERHEAD = 64;

  private record Step(Runnable action, int bytes) {}

  private final Conversation conversation;
  private Queue<Step> steps = new ArrayDeque<>(0);
  private long waitingBytes;

  /** Of the latest request, which the conversation keeps until it has answered it. */
  private int begunBytes;

  Backlog(Conversation conversation) {
    this.conversation = conversation;
  }

  boolean isEmpty() {
    return steps.isEmpty() && conversation.costly() == null;
  }

  long heldBytes() {
    return waitingBytes + (conversation.costly() == null ? 0 : begunBytes);
  }

  /** Takes a request, and the memory that it holds. */
  void answer(byte[][] request, int bytes) {
    if (mustWait()) {
      add(new Step(() -> conversation.answer(request), bytes + STEP_OVERHEAD));
    } else {
      begunBytes = bytes;
      conversation.answer(request);
    }
  }

  /** Does it once all that came before it is answered. */
  void inOrder(Runnable action) {
    if (mustWait()) {
      add(new Step(action, STEP_OVERHEAD));
    } else {
      action.run();
    }
  }

  /** Does the next step, and tells whether there was one that need not wait. */
  boolean advance() {
    if (steps.isEmpty() || isHeldUp()) {
      return false;
    }
    Step step = steps.remove();
    waitingBytes -= step.bytes();
    begunBytes = step.bytes();
    if (steps.isEmpty()) {
      abandon();
    }
    step.action().run();
    return true;
  }

  /** Lets go of the steps, and of the room that they took. */
  void abandon() {
    steps = new ArrayDeque<>(0);
    waitingBytes = 0;
  }

  private boolean mustWait() {
    return !steps.isEmpty() || isHeldUp();
  }

  private boolean isHeldUp() {
    return conversation.costly() != null || conversation.hasHadItsShare();
  }

  private void add(Step step) {
    steps.add(step);
    waitingBytes += step.bytes();
  }
}
