#include "inspect/birth_record.hpp"

namespace evodoku {
namespace {

class Recorder : public ga::Observer {
 public:
  Recorder(const Run& run, BirthRecord& record) : run_(&run), record_(&record) {}

  ga::Notes* notes() override { return &record_->notes; }

  void hear(ga::Stage stage, const ga::Birth& birth) override {
    const Genes child = run_->genes(kChild);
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
    record.generation = run_->state().progress.generations_begun - 1;
    record.id = birth.id;
    record.place = run_->population().place_for(birth.fate.rival);
    record.fresh = run_->state().progress.fresh;
    record.index = birth.index;
    record.children = run_->state().children_due;
    record.parents.assign(birth.parents.begin(), birth.parents.begin() + birth.parent_count);
    if (birth.has_random_mate) record.random_mate = run_->genes(kRandomMate);
    record.fitness = birth.fitness;
    record.fate = birth.fate;
    if (birth.fate.contested && run_->population().is_replaced(birth.fate.rival))
      record.successor = run_->population().fitness_to_match(birth.fate.rival);
  }

  const Run* run_;
  BirthRecord* record_;
};

}  // namespace

BirthRecord record_birth(Run& run) {
  BirthRecord record;
  Recorder recorder(run, record);
  run.give_birth(&recorder);
  return record;
}

}  // namespace evodoku
