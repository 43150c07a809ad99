package io.mayhap.serve.commands;

/**
 * What lies between MULTI and EXEC, in which some clients wrap every pipeline. Since nothing is
 * written, each command is answered as it comes, and only its reply waits.
 */
final class Transaction {
  private final Replies waiting;
  private int count;
  private boolean isSpoilt;

  Transaction(boolean isResp3) {
    waiting = new Replies(isResp3);
  }

  /** Where the next command's one reply goes. */
  Replies next() {
    count++;
    return waiting;
  }

  /** A command was not queued, so the replies would no longer line up with the requests. */
  void spoil() {
    isSpoilt = true;
  }

  int size() {
    return waiting.size();
  }

  void exec(Replies replies) {
    if (isSpoilt) {
      replies.error("EXECABORT Transaction discarded because of previous errors.");
    } else {
      replies.array(count).append(waiting);
    }
  }
}
