/* Whatever two parsers could read as different hosts is an error. */
#include "host.h"

#include <arpa/inet.h>

#include "error.h"
#include "utf8.h"

enum { MAX_LABEL_BYTES = 63, MAX_PORT = 65535, MAX_PORT_DIGITS = 5, DELETE = 0x7f };

/* The index of the first byte that is in the set, or the length. */
static size_t find(mh_span text, const char *set) {
  size_t at = 0;
  while (at < text.length && !is_one_of(text.bytes[at], set)) at++;
  return at;
}

static bool starts_with(mh_span text, const char *lower_case) {
  for (size_t i = 0; lower_case[i]; i++) {
    if (i == text.length || to_lower(text.bytes[i]) != (uint8_t)lower_case[i]) return false;
  }
  return true;
}

bool mh_take_address(mh_span address, mh_host *host, mayhap_error *error) {
  static const uint8_t mapped[IPV6_BYTES - IPV4_BYTES] = {[10] = 0xff, [11] = 0xff};
  if (address.length != IPV4_BYTES && address.length != IPV6_BYTES) {
    return FAIL_KEY(error, "the address has %zu bytes, expected 4 or 16", address.length);
  }
  if (address.length == IPV6_BYTES && memcmp(address.bytes, mapped, sizeof mapped) == 0) {
    address = after(address, sizeof mapped);
  }
  host->depth = 0;
  host->length = address.length;
  memcpy(host->bytes, address.bytes, address.length);
  return true;
}

/* Unlike inet_aton, inet_pton takes no short, octal or hex form of IPv4, and it takes no zone. */
static bool parse_address(int family, mh_span text, mh_host *host, mayhap_error *error) {
  char terminated[INET6_ADDRSTRLEN] = "";
  uint8_t address[IPV6_BYTES];
  if (text.length < sizeof terminated) memcpy(terminated, text.bytes, text.length);
  if (strlen(terminated) == text.length && inet_pton(family, terminated, address) == 1) {
    return mh_take_address((mh_span){address, family == AF_INET ? IPV4_BYTES : IPV6_BYTES}, host,
                           error);
  }
  return FAIL_KEY(error, "%s",
                  family == AF_INET ? "the host ends in a number, but is not four decimal numbers "
                                      "up to 255 with no leading zero"
                                    : "the host is not a well-formed IPv6 address with no zone");
}

static bool ends_in_number(mh_span name) {
  size_t start = name.length;
  while (start > 0 && name.bytes[start - 1] != '.') start--;
  mh_span label = after(name, start);
  bool hex = starts_with(label, "0x");
  for (size_t i = hex ? 2 : 0; i < label.length; i++) {
    if (hex ? hex_value(label.bytes[i]) < 0 : !is_digit(label.bytes[i])) return false;
  }
  return label.length > 0;
}

static bool require_ascii(mh_span name, mayhap_error *error) {
  for (size_t i = 0; i < name.length; i++) {
    if (name.bytes[i] <= DELETE) continue;
    if (!mh_is_utf8(name.bytes, name.length)) return FAIL_KEY(error, "the host is not UTF-8");
    return FAIL(error, MAYHAP_UNSUPPORTED_KEY,
                "the host's name is not ASCII: convert it to its xn-- form first, as UTS 46 does "
                "without its transitional rules");
  }
  return true;
}

static bool parse_name_or_ipv4(mh_span text, mh_host *host, mayhap_error *error) {
  if (!require_ascii(text, error)) return false;
  mh_span name = text;
  if (name.length > 0 && name.bytes[name.length - 1] == '.') name.length--;
  if (ends_in_number(name)) return parse_address(AF_INET, text, host, error);
  if (name.length > MAX_HOST_BYTES) {
    return FAIL_KEY(error, "the host's name is longer than %d bytes", MAX_HOST_BYTES);
  }
  host->depth = 0;
  host->length = name.length;
  for (size_t at = 0, label = 0; at <= name.length; at++) {
    uint8_t c = at < name.length ? to_lower(name.bytes[at]) : '.';
    if (c == '.') {
      if (at == label || at - label > MAX_LABEL_BYTES) {
        return FAIL_KEY(error, "a label of the host has %zu bytes, expected 1 to %d", at - label,
                        MAX_LABEL_BYTES);
      }
      host->depth++;
      label = at + 1;
    } else if (!is_letter(c) && !is_digit(c) && c != '-' && c != '_') {
      return FAIL_KEY(error, "character %zu of the host is not a letter, a digit, '-', '_' or '.'",
                      at + 1);
    }
    if (at < name.length) host->bytes[at] = c;
  }
  return true;
}

/* What follows a host is nothing, or a colon and a port. */
static bool check_port(mh_span rest, mayhap_error *error) {
  if (rest.length == 0) return true;
  bool legal = rest.bytes[0] == ':' && rest.length > 1 && rest.length <= 1 + MAX_PORT_DIGITS;
  int port = 0;
  for (size_t i = 1; legal && i < rest.length; i++) {
    legal = is_digit(rest.bytes[i]);
    port = 10 * port + rest.bytes[i] - '0';
  }
  return (legal && port <= MAX_PORT) ||
         FAIL_KEY(error, "what follows the host is not a colon and a port up to %d", MAX_PORT);
}

static bool parse_host_and_port(mh_span text, mh_host *host, mayhap_error *error) {
  if (starts_with(text, "[")) {
    size_t end = find(text, "]");
    if (end == text.length) return FAIL_KEY(error, "the host has no closing bracket");
    return check_port(after(text, end + 1), error) &&
           parse_address(AF_INET6, after(before(text, end), 1), host, error);
  }
  size_t end = find(text, ":");
  return check_port(after(text, end), error) && parse_name_or_ipv4(before(text, end), host, error);
}

/* Where the authority starts, or 0 if the text is no URL. */
static size_t skip_scheme(mh_span text) {
  if (text.length == 0 || !is_letter(text.bytes[0])) return 0;
  for (size_t at = 1; at < text.length; at++) {
    uint8_t c = text.bytes[at];
    if (is_letter(c) || is_digit(c) || is_one_of(c, "+-.")) continue;
    return starts_with(after(text, at), "://") ? at + 3 : 0;
  }
  return 0;
}

static bool parse_authority(mh_span authority, mh_host *host, mayhap_error *error) {
  size_t at_sign = find(authority, "@");
  if (at_sign == authority.length) return parse_host_and_port(authority, host, error);
  for (size_t i = 0; i < at_sign; i++) {
    uint8_t c = authority.bytes[i];
    if (c <= ' ' || c >= DELETE || is_one_of(c, "\\%[]")) {
      return FAIL_KEY(error, "the URL's user has a character that parsers read differently");
    }
  }
  return parse_host_and_port(after(authority, at_sign + 1), host, error);
}

static bool parse_mailbox(mh_span text, mh_host *host, mayhap_error *error) {
  if (starts_with(text, "mailto:")) text = after(text, strlen("mailto:"));
  mh_span local = before(text, find(text, "@"));
  bool legal = local.length > 0 && mh_is_utf8(local.bytes, local.length);
  for (size_t i = 0; legal && i < local.length; i++) {
    uint8_t c = local.bytes[i];
    legal = c > ' ' && c != DELETE && !is_one_of(c, "\\%[]/?#:\"<>(),;");
  }
  if (!legal)
    return FAIL_KEY(error,
                    "what comes before the @ is not the plain local part of an e-mail address");
  return parse_name_or_ipv4(after(text, local.length + 1), host, error);
}

bool mh_parse_host(mh_span query, mh_host *host, mayhap_error *error) {
  query = stripped(query);
  size_t authority = skip_scheme(query);
  if (authority > 0) {
    mh_span rest = after(query, authority);
    return parse_authority(before(rest, find(rest, "/?#")), host, error);
  }
  size_t colons = 0;
  for (size_t i = 0; i < query.length; i++) {
    if (query.bytes[i] == '@') return parse_mailbox(query, host, error);
    colons += query.bytes[i] == ':';
  }
  if (colons >= 2 && query.bytes[0] != '[') return parse_address(AF_INET6, query, host, error);
  return parse_host_and_port(query, host, error);
}
