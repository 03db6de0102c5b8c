#pragma once

#include "cli/arguments.h"

// Each command adds its options, runs, and returns the exit status.
namespace lineup::app {

int solveCommand(Arguments& arguments);
int generateCommand(Arguments& arguments);
int validateCommand(Arguments& arguments);
int checkCommand(Arguments& arguments);
int stressCommand(Arguments& arguments);

} // namespace lineup::app
