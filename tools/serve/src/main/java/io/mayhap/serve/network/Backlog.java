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
    return steps.isEmpty() && !conversation.isAnswering();
  }

  long heldBytes() {
    return waitingBytes + (conversation.isAnswering() ? begunBytes : 0);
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

  /** Does a slice of the costly request, or else the next step. It must not be empty. */
  void advance() {
    if (conversation.isAnswering()) {
      conversation.answerMore();
      return;
    }
    Step step = steps.remove();
    waitingBytes -= step.bytes();
    begunBytes = step.bytes();
    if (steps.isEmpty()) {
      abandon();
    }
    conversation.renewShare();
    step.action().run();
  }

  /** Lets go of the steps, and of the room that they took. */
  void abandon() {
    steps = new ArrayDeque<>(0);
    waitingBytes = 0;
  }

  private boolean mustWait() {
    return !isEmpty() || conversation.hasHadItsShare();
  }

  private void add(Step step) {
    steps.add(step);
    waitingBytes += step.bytes();
  }
}
