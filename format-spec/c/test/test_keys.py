"""What the vectors leave out, since only C has these calls."""

import hashlib

from harness import DriverTest, Status, golden


class Keys(DriverTest):
    def test_null_arguments_are_errors_and_never_no(self):
        self.assertEqual(self.ok("sweep_misuse"), 0)

    def test_text_in_another_form_is_found_even_when_vouched_for(self):
        self.ok("open", golden("text-unicode-folded"))
        for text in "ŻÓŁĆ", " żółć\r\n", "z\u0307o\u0301łc\u0301", "STRASSE", "straße":
            self.assertEqual(self.ok("normalised", text), 1, text)

    def test_a_character_that_utf8proc_lacks_is_an_error_and_never_no(self):
        self.ok("open", golden("text-unicode"))
        self.assertEqual(self.ok("written", "müller"), 0)
        self.ok("hide_character", ord("ü"))
        for command in "written", "bytes", "normalised":
            self.fails(command, "müller", 1, Status.UNSUPPORTED_KEY, "utf8proc")

    def test_too_many_marks_to_put_in_order_are_refused(self):
        self.ok("open", golden("text-unicode"))
        self.fails(
            "written", "a" + "\u0301" * 500_000 + "\u0323" * 500_000, 1, Status.BAD_KEY, "marks"
        )

    def test_a_byte_order_mark_never_hides_a_password(self):
        self.ok("open", golden("digest-sha1"))
        for word in "password", hashlib.sha1(b"password").hexdigest():
            self.fails("written", "\ufeff" + word, 1, Status.BAD_KEY, "byte order mark")
        self.assertEqual(self.ok("written", "\ufeffnot a password"), 0)

    def test_a_batch_stops_at_a_bad_key_and_answers_no_for_none_after_it(self):
        self.ok("open", golden("example"))
        reply = self.each("written", [b"date", b"apple", b"\xff", b"date"])
        self.assertEqual((reply.value, reply.status), (2, Status.BAD_KEY))
        self.assertEqual(reply.answers, [False, True, True, True])

    def test_only_a_host_filter_takes_addresses(self):
        self.ok("open", golden("bytes"))
        self.fails("address", bytes(4), 1, Status.BAD_KEY, "not addresses")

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
        for text in "A" * 5000, "é" * 5000, "\ufeff" + "é" * 5000:
            for reply in self.each_fault(lambda: self.call("written", text)):
                self.assertEqual(reply[:2], (1, Status.SYSTEM))
