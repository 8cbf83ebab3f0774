#include "support/language.h"

#include "core/engine/language.h"
#include "support/bytes.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace brick {
namespace {

QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages())
        if (QString code = languageFor(name); !code.isEmpty())
            return code;
    return u"en"_s;
}

} // namespace

QStringList languageCodes() {
    QStringList codes;
    for (const Language& language : languages())
        codes += toQString(language.code);
    return codes;
}

QString languageFor(const QString& name) {
    const QString code = name.toLower().replace(u'-', u'_').section(u'_', 0, 0).section(u'.', 0, 0);
    return languageCodes().contains(code) ? code : QString();
}

QString languageOption(const QStringList& arguments) {
    QString name;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        if (arguments[index] == u"--lang")
            name = arguments.value(index + 1);
        else if (arguments[index].startsWith(u"--lang="))
            name = arguments[index].section(u'=', 1);
    }
    return languageFor(name);
}

void installLanguage(QString code) {
    if (code.isEmpty())
        code = systemLanguage();
    if (languageFor(QLocale().name()) != code)
        QLocale::setDefault(QLocale(code));
    if (code == u"en")
        return;
    const auto install = [](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(name, folder))
            QCoreApplication::installTranslator(translator);
    };
    install(u"brickphone_"_s + code, u":/translations"_s);
    install(u"qtbase_"_s + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

void setLanguageTraits(Platform::Traits& traits, const QString& option) {
    traits.language = languages()[languageCodes().indexOf(option.isEmpty() ? systemLanguage() : option)].code;
    traits.forcesLanguage = !option.isEmpty();
}

} // namespace brick
