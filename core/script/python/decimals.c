// The C library rounds exactly. Its decimal mark depends on the locale, so none is given to it or
// taken from it.

#include "decimals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "py/formatfloat.h"
#include "py/runtime.h"

double parse_float(const char* text, const char* end) {
  vstr_t digits;
  vstr_init(&digits, (size_t)(end - text) + 16);
  int power = 0;
  for (bool in_fraction = false; text < end && (*text | 0x20) != 'e'; ++text) {
    in_fraction |= *text == '.';
    if (!unichar_isdigit(*text)) continue;
    vstr_add_byte(&digits, *text);
    power -= in_fraction;
  }
  int written = 0;
  for (const char* each = text; each < end; ++each)
    written = unichar_isdigit(*each) ? MIN(10 * written + *each - '0', 100000000) : written;
  vstr_printf(&digits, "e%d", power + (text + 1 < end && text[1] == '-' ? -written : written));
  return strtod(vstr_null_terminated_str(&digits), NULL);
}

/// Returns the length.
static size_t write_digits(char* text, size_t room, double number, bool fixed, int precision) {
  snprintf(text, room, fixed ? "%.*f" : "%.*e", precision, number);
  char* to = text;
  for (const char* from = text; *from != '\0'; ++from) {
    const bool is_mark = !unichar_isdigit(*from) && strchr("e+-", *from) == NULL;
    if (!is_mark || to[-1] != '.') *to++ = is_mark ? '.' : *from;
  }
  *to = '\0';
  return (size_t)(to - text);
}

void print_float(const mp_print_t* print, double number) {
  if (signbit(number) && !isnan(number)) mp_print_str(print, "-");
  number = fabs(number);
  if (!isfinite(number)) {
    mp_print_str(print, isnan(number) ? "nan" : "inf");
    return;
  }
  sandbox_charge(20);
  char text[48];
  if (sandbox.first_dialect) {
    mp_format_float(number, text, 32, 'g', 16, '\0');
    mp_printf(print, "%s%s", text, strpbrk(text, ".e") == NULL ? ".0" : "");
    return;
  }
  // Only the very smallest numbers have fewer than 15 digits of their own.
  int precision = number < 1e-307 ? 0 : 14;
  while (parse_float(text, text + write_digits(text, sizeof text, number, false, precision)) !=
         number)
    ++precision;
  while (precision > 0 && text[precision + 1] == '0') --precision;
  const int power = (int)strtol(strchr(text, 'e') + 1, NULL, 10);
  const bool fixed = -4 <= power && power < 16;
  write_digits(text, sizeof text, number, fixed, fixed ? MAX(1, precision - power) : precision);
  mp_print_str(print, text);
}

static mp_obj_t digits(mp_obj_t number, mp_obj_t kind, mp_obj_t precision) {
  enum { kMostPlaces = 400 };
  const double size = fabs(mp_obj_get_float(number));
  const mp_int_t places = mp_obj_get_int(precision);
  if (places < 0 || places > kMostPlaces || !isfinite(size))
    mp_raise_ValueError(MP_ERROR_TEXT("a precision of more than 400 is not supported"));
  sandbox_charge(10);
  char text[2 * kMostPlaces];
  return mp_obj_new_str(
      text, write_digits(text, sizeof text, size, kind == MP_OBJ_NEW_QSTR(MP_QSTR_f), (int)places));
}
MP_DEFINE_CONST_FUN_OBJ_3(digits_object, digits);
