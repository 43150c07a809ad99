"""No value of Python's becomes another key than it seems."""

import enum
import ipaddress
import traceback
import unittest
import uuid

import mayhap
from kit import GOLDEN, facts_of, golden


class Keys(unittest.TestCase):
    def assert_refused(self, f, key, error=mayhap.BadKeyError):
        self.assertRaises(error, f.__contains__, key)
        self.assertRaises(error, f.may_contain_each, [key])

    def test_an_int_is_never_wrapped_into_range(self):
        f = mayhap.open(golden("line-r32"))
        for key in 2**64, 2**64 + 1, -(2**63) - 1, 10**5000:
            self.assert_refused(f, key)
        self.assertEqual(
            f.may_contain_each([2**64 - 1, -(2**63), 10**9]), [True, True, False]
        )

    def test_a_negative_int_is_the_key_that_its_digits_are(self):
        f = mayhap.open(golden("line-r1"))
        keys = range(-200, 0)
        self.assertEqual([key in f for key in keys], f.may_contain_each(map(str, keys)))
        self.assertEqual(f.may_contain_each(keys), f.may_contain_each(k + 2**64 for k in keys))

    def test_what_is_no_kind_of_key_is_a_type_error(self):
        for name in "line-r8", "example":
            for key in True, False, 1.0, None, ["apple"], ipaddress.ip_network("192.0.2.0/24"):
                self.assert_refused(mayhap.open(golden(name)), key, TypeError)

    def test_a_key_of_another_type_of_filter_is_refused(self):
        for key in 1, uuid.UUID(int=1), ipaddress.ip_address("192.0.2.7"):
            for name in "example", "bytes", "digest-sha1":
                self.assert_refused(mayhap.open(golden(name)), key)
        self.assert_refused(mayhap.open(golden("line-r8")), b"1")

    def test_other_spellings_of_the_built_in_types_are_found(self):
        fruit = enum.Enum("Fruit", {"A": "apple"}, type=str).A
        strided = memoryview(b"a-p-p-l-e")[::2]
        f = mayhap.open(golden("example"))
        self.assertTrue(all(key in f for key in (fruit, bytearray(b"apple"), strided)))
        self.assertIn(enum.IntEnum("Number", "ONE").ONE, mayhap.open(golden("line-r32")))

    def test_a_uuid_is_its_bytes(self):
        f = mayhap.open(golden("hex"))
        tests = [test for query in facts_of(golden("hex"))["queries"] for test in query["tests"]]
        self.assertEqual(
            [uuid.UUID(test["hashed"]) in f for test in tests], [test["maybe"] for test in tests]
        )

    def test_an_address_is_answered_as_it_is_written(self):
        answers = set()
        for path in (GOLDEN / "v2").glob("hosts-*.mayhap"):
            f = mayhap.open(path)
            for query in facts_of(path)["queries"]:
                if query["tests"] and query["tests"][0]["tag"] >= 16:
                    address = ipaddress.ip_address(bytes.fromhex(query["tests"][0]["hashed"]))
                    self.assertIs(address in f, query["answer"] == "maybe")
                    answers.add(query["answer"])
            for key in ipaddress.ip_address("fe80::1%eth0"), ipaddress.ip_interface("10.0.0.1/8"):
                self.assert_refused(f, key)
        self.assertEqual(answers, {"maybe", "no"})

    def test_a_lone_surrogate_is_refused_without_showing_the_key(self):
        password = "hunter2\udc80"
        for name in "example", "bytes", "digest-sha1", "digest-ntlm":
            with self.assertRaises(mayhap.BadKeyError) as caught:
                password in mayhap.open(golden(name))
            error = caught.exception
            self.assertIsNone(error.__context__)
            self.assertNotIn("hunter", "".join(traceback.format_exception_only(type(error), error)))

    def test_a_password_in_bytes_is_exact_and_only_a_str_is_checked_for_a_mark(self):
        f = mayhap.open(golden("digest-sha1"))
        self.assertEqual((b"password" in f, b"\xef\xbb\xbfpassword" in f), (True, False))
        self.assert_refused(f, "\ufeffpassword")

    def test_a_nul_cuts_nothing_short(self):
        self.assert_refused(mayhap.open(golden("example")), "date\0apple")
        f = mayhap.open(golden("digest-sha1"))
        self.assertEqual(("password" in f, "password\0x" in f), (True, False))
        name = next(iter(facts_of(golden("labels"))["labels"]))
        self.assertIsNone(mayhap.open(golden("labels")).label(name + "\0x"))
        self.assertRaisesRegex(ValueError, "NUL", mayhap.open, f"{golden('example')}\0x")

    def test_a_batch_is_not_one_key_and_names_the_place_of_a_bad_one(self):
        f = mayhap.open(golden("example"))
        self.assertEqual(f.may_contain_each([]), [])
        for key in "apple", b"apple":
            self.assertRaises(TypeError, f.may_contain_each, key)
        with self.assertRaisesRegex(mayhap.BadKeyError, "index 5001: .*not UTF-8"):
            f.may_contain_each(["apple"] * 5000 + [b"date", b"\xff"])
