#pragma once

#include <QString>

class QWidget;

namespace brick {

/// Documents, or else the home folder.
QString userFolder();
/// A path in the user's folder, for a file called as nearly `name` as every system allows.
QString suggestedPath(const QString& name, const QString& suffix);

/// The one save dialog. `suggestion` is a name or a path, and its suffix is added to a name typed without
/// one. It asks before it gives a file that exists. Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter);

} // namespace brick
