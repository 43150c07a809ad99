package io.mayhap.serve.filters;

/** Becomes an error reply. It never quotes what may be a password. */
public final class RefusedRequest extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String reply;

  /** Takes the whole reply, whose first word is the code that clients go by. */
  public RefusedRequest(String reply) {
    super(reply, null, false, false);
    this.reply = reply;
  }

  public String reply() {
    return reply;
  }
}
