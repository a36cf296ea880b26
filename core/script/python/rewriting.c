#include "rewriting.h"

#include <string.h>

#include "py/runtime.h"

typedef struct Class {
  const char* name;
  size_t length;
  size_t indent;
  struct Class* outer;
} Class;

typedef struct {
  const char* at;
  vstr_t out;
  /// Of open brackets.
  int depth;
  Class* inside;
} Rewriter;

typedef struct {
  /// Null if there is no literal here.
  const char* body;
  char quotes[4];
  bool raw;
  bool formatted;
} Literal;

static void rewrite_code(Rewriter* r, bool in_field);

static bool starts(const char* text, const char* start) {
  return strncmp(text, start, strlen(start)) == 0;
}

static void copy(Rewriter* r, size_t count) {
  for (; count > 0 && *r->at != '\0'; --count) vstr_add_byte(&r->out, *r->at++);
}

static size_t name_length(const char* text) {
  size_t length = 0;
  while (unichar_isident((byte)text[length]) || (byte)text[length] >= 0x80) ++length;
  return length;
}

static Literal literal_at(const char* text) {
  const size_t prefix = strspn(text, "rRfFbBuU");
  const char quote = text[prefix];
  if (prefix > 2 || (quote != '\'' && quote != '"')) return (Literal){0};
  Literal found = {.quotes = {quote},
                   .raw = strcspn(text, "rR'\"") < prefix,
                   .formatted = strcspn(text, "fF'\"") < prefix};
  if (text[prefix + 1] == quote && text[prefix + 2] == quote) memset(found.quotes, quote, 3);
  found.body = text + prefix + strlen(found.quotes);
  return found;
}

static bool has_ended(const char* at, const Literal* literal) {
  return *at == '\0' || starts(at, literal->quotes) || (*at == '\n' && literal->quotes[1] == '\0');
}

/// Past a literal that has no fields.
static const char* end_of(const Literal* literal) {
  const char* at = literal->body;
  while (!has_ended(at, literal)) at += *at == '\\' && at[1] != '\0' ? 2 : 1;
  return starts(at, literal->quotes) ? at + strlen(literal->quotes) : at;
}

/// Past what may stand between two literals that are joined.
static const char* after_gap(const char* at, int depth) {
  for (;; ++at) {
    if (depth > 0 && *at == '#') at += strcspn(at, "\n");
    if (starts(at, "\\\n")) {
      ++at;
    } else if (*at != ' ' && *at != '\t' && (*at != '\n' || depth == 0)) {
      return at;
    }
  }
}

static void rewrite_pieces(Rewriter* r, const Literal* literal, bool in_spec);

static void rewrite_field(Rewriter* r, const Literal* literal) {
  const char* const start = ++r->at;
  const size_t mark = r->out.len;
  vstr_add_str(&r->out, "__field__((");
  ++r->depth;
  rewrite_code(r, true);
  --r->depth;
  const bool labelled = *r->at == '=';
  if (labelled) {
    r->at += 1 + strspn(r->at + 1, " ");
    vstr_t label;
    vstr_init(&label, 32);
    vstr_add_byte(&label, '"');
    for (const char* each = start; each < r->at; ++each)
      vstr_printf(&label, (byte)*each < 0x80 ? "\\x%02x" : "%c", (byte)*each);
    vstr_add_str(&label, "\",");
    vstr_add_strn(&label, r->out.buf + mark, r->out.len - mark);
    r->out.len = mark;
    vstr_add_strn(&r->out, label.buf, label.len);
  }
  vstr_add_str(&r->out, "),'");
  if (*r->at == '!') {
    ++r->at;
    copy(r, 1);
  } else if (labelled && *r->at != ':') {
    vstr_add_byte(&r->out, 'r');
  }
  vstr_add_str(&r->out, "',''");
  if (*r->at == ':') {
    ++r->at;
    vstr_add_str(&r->out, ".join((");
    rewrite_pieces(r, literal, true);
    vstr_add_str(&r->out, "))");
  }
  // A stray mark makes the parser complain, with the right line.
  vstr_add_str(&r->out, *r->at == '}' && r->at > start ? ")," : "?");
  r->at += *r->at == '}';
}

/// The texts and fields of an f-string, each with a comma after it.
static void rewrite_pieces(Rewriter* r, const Literal* literal, bool in_spec) {
  SANDBOX_NEST();
  while (!has_ended(r->at, literal) && !(in_spec && *r->at == '}')) {
    if (*r->at == '{' && (in_spec || r->at[1] != '{')) {
      rewrite_field(r, literal);
      continue;
    }
    vstr_printf(&r->out, "%s%s", literal->raw ? "r" : "", literal->quotes);
    while (!has_ended(r->at, literal) && strchr("{}", *r->at) == NULL)
      copy(r, *r->at == '\\' && strchr("{}", r->at[1]) == NULL ? 2 : 1);
    const bool doubled = !in_spec && (starts(r->at, "{{") || starts(r->at, "}}"));
    if (doubled) {
      ++r->at;
      copy(r, 1);
    }
    // A last backslash or quote would run into the closing quotes.
    const bool guarded = strchr("\\'\"", r->out.buf[r->out.len - 1]) != NULL;
    vstr_printf(&r->out, guarded ? " %s[:-1]," : "%s,", literal->quotes);
    if (!doubled && !in_spec && *r->at == '}') {
      vstr_add_byte(&r->out, '?');
      ++r->at;
    }
  }
}

/// Literals that stand side by side.
static void rewrite_literals(Rewriter* r) {
  Literal next = literal_at(r->at);
  while (next.body != NULL && !next.formatted)
    next = literal_at(after_gap(end_of(&next), r->depth));
  const bool formatted = next.formatted;
  if (formatted) vstr_add_str(&r->out, "''.join((");
  for (next = literal_at(r->at); next.body != NULL;) {
    if (next.formatted) {
      r->at = next.body;
      rewrite_pieces(r, &next, false);
      const bool closed = starts(r->at, next.quotes);
      r->at += closed ? strlen(next.quotes) : 0;
      vstr_add_str(&r->out, closed ? "" : "?");
    } else {
      copy(r, (size_t)(end_of(&next) - r->at));
      vstr_add_str(&r->out, formatted ? "," : "");
    }
    const char* const after = after_gap(r->at, r->depth);
    next = literal_at(after);
    if (next.body != NULL) copy(r, (size_t)(after - r->at));
  }
  if (formatted) vstr_add_str(&r->out, "))");
}

static void rewrite_name(Rewriter* r, size_t indent) {
  const size_t length = name_length(r->at);
  if (r->inside != NULL && starts(r->at, "__") && !starts(r->at + length - 2, "__"))
    vstr_printf(&r->out, "_%.*s", (int)r->inside->length, r->inside->name);
  if (length == strlen("class") && starts(r->at, "class") && !sandbox.first_dialect) {
    const char* const name = r->at + length + strspn(r->at + length, " \t_");
    Class* const opened = m_new_obj(Class);
    *opened = (Class){name, name_length(name), indent, r->inside};
    r->inside = opened;
  }
  copy(r, length);
}

/// To the end of the source, or of an f-string's expression.
static void rewrite_code(Rewriter* r, bool in_field) {
  const int outer = r->depth;
  size_t indent = 0;
  while (*r->at != '\0') {
    const char c = *r->at;
    if (strchr("=!<>", c) != NULL && r->at[1] == '=') {
      copy(r, 2);
    } else if (in_field && r->depth <= outer && strchr("}:!=", c) != NULL) {
      return;
    } else if (c == '#' || c == '\\') {
      copy(r, c == '#' ? strcspn(r->at, "\n") : 2);
    } else if (literal_at(r->at).body != NULL) {
      rewrite_literals(r);
    } else if (name_length(r->at) > 0) {
      rewrite_name(r, indent);
    } else if (c == ',' && r->depth > 0 && *after_gap(r->at + 1, 1) == '/') {
      const char* const slash = after_gap(++r->at, 1);
      copy(r, (size_t)(slash - r->at));
      ++r->at;
    } else {
      r->depth += (strchr("([{", c) != NULL) - (strchr(")]}", c) != NULL);
      copy(r, 1);
      if (c != '\n' || r->depth > 0) continue;
      indent = strspn(r->at, " \t");
      const bool blank = r->at[indent] == '\n' || r->at[indent] == '#';
      while (!blank && r->inside != NULL && indent <= r->inside->indent)
        r->inside = r->inside->outer;
    }
  }
}

const char* rewritten(const char* source) {
  Rewriter r = {.at = source};
  vstr_init(&r.out, 2 * strlen(source) + 16);
  rewrite_code(&r, false);
  return vstr_null_terminated_str(&r.out);
}
