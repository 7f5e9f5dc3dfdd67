#include "ui/qt/common/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

namespace snake::qt {

Translation::Translation(QObject* parent) : QObject(parent), m_qtTranslator(new QTranslator(this))
{
}

Translation& Translation::instance()
{
    static QPointer<Translation> translation;
    if (translation.isNull()) {
        translation = new Translation(QCoreApplication::instance());
    }
    return *translation;
}

void Translation::setLanguage(Language language)
{
    if (std::exchange(m_language, language) == language) {
        return;
    }
    QCoreApplication::removeTranslator(m_qtTranslator);
    const QString folder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    if (language == Language::Chinese && m_qtTranslator->load("qtbase_zh_CN", folder)) {
        QCoreApplication::installTranslator(m_qtTranslator);
    }
    emit languageChanged();
}

QString translated(const Text& text)
{
    return QString::fromStdString(text.in(Translation::instance().language()));
}

void keepTranslated(QObject* context, const std::function<void()>& retranslate)
{
    QObject::connect(&Translation::instance(), &Translation::languageChanged, context, retranslate);
    retranslate();
}

} // namespace snake::qt
