#include "inspect/birth_record.hpp"

namespace evodoku {
namespace {

class Recorder : public ga::Observer {
 public:
  Recorder(const Evolution& evolution, BirthRecord& record)
      : evolution_(&evolution), record_(&record) {}

  ga::Notes* notes() override { return &record_->notes; }

  void hear(ga::Stage stage, const ga::Birth& birth) override {
    const GenomeView cradle = evolution_->population().cradle();
    const Grid child(cradle.begin(), cradle.end());
    switch (stage) {
      case ga::Stage::migrated: record_->migrant = true; [[fallthrough]];
      case ga::Stage::created: record_->crossed = record_->mutated = child; break;
      case ga::Stage::crossed: record_->crossed = child; break;
      case ga::Stage::mutated: record_->mutated = child; break;
      case ga::Stage::born:
        record_->finished = child;
        note_outcome(birth);
        break;
    }
  }

 private:
  void note_outcome(const ga::Birth& birth) {
    BirthRecord& record = *record_;
    record.generation = evolution_->progress().generations_begun - 1;
    record.id = birth.id;
    record.place = evolution_->population().place_for(birth.fate.rival);
    record.fresh = evolution_->progress().fresh;
    record.index = birth.index;
    record.children = evolution_->children_due();
    record.parents.assign(birth.parents.begin(), birth.parents.begin() + birth.parent_count);
    if (birth.has_stranger)
      record.stranger.assign(evolution_->stranger().begin(), evolution_->stranger().end());
    record.fitness = birth.fitness;
    record.fate = birth.fate;
    if (birth.fate.contested && evolution_->population().has_heir(birth.fate.rival))
      record.heir = evolution_->population().fitness_to_match(birth.fate.rival);
  }

  const Evolution* evolution_;
  BirthRecord* record_;
};

}  // namespace

BirthRecord record_birth(Run& run) {
  BirthRecord record;
  Recorder recorder(run.evolution(), record);
  run.give_birth(&recorder);
  return record;
}

}  // namespace evodoku
