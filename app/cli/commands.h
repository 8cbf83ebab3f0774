#pragma once

#include "app/cli/invocation.h"

namespace brick::app {

/// Runs the command that the arguments name, and gives the exit status.
int dispatch(int& argc, char** argv);

// Each command has a file of its own.
ExitStatus autoplayCommand(Invocation& invocation);
ExitStatus checkCommand(Invocation& invocation);
ExitStatus exportCommand(Invocation& invocation);
ExitStatus importCommand(Invocation& invocation);
ExitStatus inspectCommand(Invocation& invocation);
ExitStatus newCommand(Invocation& invocation);
ExitStatus replayCommand(Invocation& invocation);
ExitStatus runCommand(Invocation& invocation);
ExitStatus terminalCommand(Invocation& invocation);

} // namespace brick::app
