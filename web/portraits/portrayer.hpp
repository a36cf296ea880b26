#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/app.hpp"

// How individuals are drawn. Every problem but Sudoku says that as a Picture, and needs nothing
// here.

namespace evodoku {

struct Portrait {
  /// What an inspector has to say of one gene.
  struct Mark {
    std::optional<Colour> tint;
    /// It has changed, or is new.
    bool ringed = false;
    /// It has yet to arise.
    bool hidden = false;
  };

  Genes genes;
  /// One for each gene, or none.
  std::vector<Mark> marks{};
  /// Some neighbouring genes to frame.
  std::vector<int> framed{};
  /// Whether the rest of the population is shown too, where the picture has a way to.
  bool with_others = false;

  Mark& mark(int gene) {
    marks.resize(genes.size());
    return marks[gene];
  }
};

/// Some genes that are shown enlarged, in a row.
struct Strip {
  /// "row", and "Row 3".
  std::string noun;
  std::string name;
  std::vector<int> genes;
  /// Where the operators' notes have the first of them.
  int first = 0;
};

class Portrayer {
 public:
  Portrayer() = default;
  Portrayer(const Portrayer&) = delete;
  Portrayer& operator=(const Portrayer&) = delete;
  virtual ~Portrayer() = default;

  virtual void paint(ui::Ui& ui, const ui::Rect& square, const Run& run,
                     const Portrait& portrait) const;
  /// The same as an image for screen readers. Returns the gene that was tapped.
  virtual std::optional<int> picture(ui::Ui& ui, const ui::Rect& square, const std::string& label,
                                     const Run& run, const Portrait& portrait) const;

  /// All of a genome, in strips that fit this width.
  virtual std::vector<Strip> strips(const Run& run, float width) const;
  /// The values of some genes, in a character or a few.
  virtual std::vector<std::string> symbols(const Run& run, GenesView genes,
                                           std::span<const int> which) const;

  /// Shows how its fitness comes about. With `explorable` it has words and controls too.
  virtual void account(App& app, ui::Column& column, GenesView genes, ga::Fitness fitness,
                       bool explorable) const;
  /// Offers to lay the true solution over the population, where there is one to be had.
  virtual void offer_solution(App& /*app*/, ui::Column& /*column*/) const {}
};

const Portrayer& portrayer_of(const Run& run);

/// Arrows either side of a value's name. They step through 0 to count - 1 and wrap round.
int stepper(ui::Ui& ui, ui::Rect row, const std::string& what, const std::string& shown, int value,
            int count);

}  // namespace evodoku
