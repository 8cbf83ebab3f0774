#pragma once

// The options that choose what is played, which several commands share.

#include "app/cli/invocation.h"
#include "core/snake/game.h"
#include "core/snake/page.h"
#include "support/compiled_pack.h"

namespace brick::app {

/// The pack at `path`, or the built-in one if that is empty. Any damage fails the command.
CompiledPack loadPack(const QString& path);

QStringList assetNames(const PackView& pack, AssetKind kind);
std::uint32_t chosenSeed(const Invocation& invocation);

void addStartOption(Invocation& invocation);
snake::Page chosenStart(const Invocation& invocation);

void addPackOption(Invocation& invocation);
CompiledPack chosenPack(const Invocation& invocation);

/// --pack and --mode.
void addModeOptions(Invocation& invocation);
Rules chosenMode(const Invocation& invocation, const PackView& pack);

/// Those two, and --maze, --level and --seed.
void addGameOptions(Invocation& invocation);
snake::Setup chosenSetup(const Invocation& invocation, const PackView& pack);

} // namespace brick::app
