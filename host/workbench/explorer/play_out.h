#pragma once

#include "host/workbench/explorer/hands.h"

namespace softkey::host {

// Steers and fires until the run is over, and takes back whatever makes the MIDlet exit, until all the effort that has
// been undone comes to `allowance`. False if it exits all the same.
bool playOut(Session& session, RunObserver& observer, Hands& hands, const Habit& habit, Time allowance);

}  // namespace softkey::host
