"""What the vectors leave out, since only C has these calls."""

import hashlib

from harness import DriverTest, Status, golden


class Keys(DriverTest):
    def test_null_arguments_are_errors_and_never_no(self):
        self.assertEqual(self.ok("sweep_misuse"), 0)

    def test_text_that_was_plainly_not_folded_is_refused(self):
        self.ok("open", golden("text-unicode-folded"))
        self.fails("normalised", "Żółć K", 1, Status.NEEDS_NORMALISING, "folding")
        self.assertEqual(self.ok("normalised", " żółć\r\n"), 1)
        self.assertEqual(self.ok("normalised", "STRASSE"), 1)

    def test_malformed_utf8_is_refused_even_when_vouched_for(self):
        self.ok("open", golden("text-unicode"))
        for text in "80 c0af c3 c328 e080af e282 eda080 f08fbfbf f4908080 f8888080 00".split():
            self.fails("normalised", bytes.fromhex(text), 1, Status.BAD_KEY)

    def test_only_text_is_taken_normalised(self):
        for name in "bytes", "digest-sha1", "hex", "line-r8":
            self.ok("open", golden(name))
            self.fails("normalised", "12", 1, Status.BAD_KEY, "not text")

    def test_digests_are_taken_only_by_files_of_their_length(self):
        digest = hashlib.md5(b"password")
        for name, cause in ("example", "not digests"), ("digest-sha1", "16 bytes"):
            self.ok("open", golden(name))
            self.fails("raw_digest", digest.digest(), 1, Status.BAD_KEY, cause)
            self.fails("hex_digest", digest.hexdigest(), 1, Status.BAD_KEY, cause)

    def test_a_password_is_no_digest_and_is_never_quoted(self):
        self.ok("open", golden("digest-sha1"))
        reply = self.call("hex_digest", "hunter2")
        self.assertEqual(reply[:2], (1, Status.BAD_KEY))
        self.assertNotIn("hunter", reply.text)

    def test_a_raw_digest_passed_as_a_string_is_found(self):
        self.ok("open", golden("digest-sha256"))
        self.assertEqual(self.ok("written", hashlib.sha256(b"password").digest()), 1)

    def test_long_text_without_memory_to_fold_it_is_an_error(self):
        self.ok("open", golden("text-ascii-folded"))
        for reply in self.each_fault(lambda: self.call("written", "A" * 5000)):
            self.assertEqual(reply[:2], (1, Status.SYSTEM))
