#ifndef MAYHAP_TEXT_H
#define MAYHAP_TEXT_H

#include "buffer.h"
#include "mayhap.h"
#include "span.h"

/* Replaces the text with its NFC as of Unicode 16.0, or with `fold`, the NFC of the case folding of
 * its NFD. The result may lie in the buffer. */
bool mh_prepare_text(mh_span *text, bool fold, mh_buffer *buffer, mayhap_error *error);

#endif
