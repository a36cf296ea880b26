#pragma once

#include <string>
#include <string_view>
#include <vector>

// What can be told from the text of a script, whether or not it would run.

namespace evodoku {

/// A statement of the top level, with the comments and decorators above it.
struct Statement {
  enum class Form : char { other, function, type, assignment };

  Form form = Form::other;
  /// What it defines or assigns to.
  std::string_view name;
  std::string_view text;
  /// Of its `def` or the like.
  std::string_view first_line;
  int line = 0;
};

/// Together they are the whole text.
std::vector<Statement> outline_of(std::string_view source);

/// The last that gives the name a value, or one with no name.
Statement statement_of(std::string_view source, std::string_view name);

/// How often it stands as a word outside comments.
int uses_of(std::string_view source, std::string_view name);

/// With no comment, and no space that a person could add or drop without thought.
std::string code_alone(std::string_view source);

}  // namespace evodoku
