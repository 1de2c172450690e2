#pragma once

#include <vector>

#include "host/workbench/explorer/run_observer.h"

namespace softkey::host {

// A few different pictures that tell the story of a run, ending with `last`. None of the others is blank, and if the
// run reached play, one shows that.
std::vector<const Observations::Moment*> chooseFilmstrip(const Observations& seen, const Observations::Moment& last);

}  // namespace softkey::host
