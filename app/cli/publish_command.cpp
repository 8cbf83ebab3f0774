#include "app/cli/commands.h"
#include "pack/pack_reader.h"
#include "support/literals.h"
#include "web/publisher/publisher.h"

namespace brick::app {
namespace {

struct PublishCommand {
    Q_DECLARE_TR_FUNCTIONS(PublishCommand)
};

} // namespace

ExitStatus publishCommand(Invocation& invocation) {
    using namespace emulator;
    const web::PageOptions usual;
    invocation.addArgument(u"PACK"_s, PublishCommand::tr("The pack to publish."));
    invocation.addArgument(u"FILE"_s,
                           PublishCommand::tr("The page to write, or a .zip with it as index.html."));
    invocation.addOption(u"view"_s, viewNames().join(u'|'),
                         PublishCommand::tr("How much of the phone to show."),
                         viewNames().at(int(usual.view)));
    invocation.addOption(u"cover"_s, coverNames().join(u'|'), PublishCommand::tr("The phone's colour."),
                         coverNames().at(int(usual.cover)));
    invocation.addForceFlag();
    invocation.parse();

    const web::PageOptions options{.view = View(invocation.choice(u"view"_s, viewNames())),
                                   .cover = Cover(invocation.choice(u"cover"_s, coverNames())),
                                   .packPath = invocation.arguments().first()};
    const QString file = invocation.arguments().last();
    const QString path = invocation.output(file, web::isPublishedPage(file));
    const ReadPack read = orFail(readPackFile(options.packPath));
    QStringList errors;
    for (const Problem& damage : read.damage)
        errors += damage.toString();
    errors += web::errorsIn(read.pack);
    for (const QString& error : std::as_const(errors))
        printError(error);
    if (!errors.isEmpty())
        fail({.cause = PublishCommand::tr("a pack with errors cannot be published"),
              .file = options.packPath});
    orFail(web::publish(read.pack, options, path));
    return ExitStatus::Done;
}

} // namespace brick::app
