ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = ascii_lowercase.upper()
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
octdigits = digits[:8]
hexdigits = digits + "abcdefABCDEF"
punctuation = "".join([chr(code) for code in range(33, 127) if chr(code) not in ascii_letters + digits])
whitespace = " \t\n\r\v\f"
printable = digits + ascii_letters + punctuation + whitespace


def capwords(text: str, sep: str | None = None) -> str:
    return (sep or " ").join([word.capitalize() for word in text.split(sep)])
