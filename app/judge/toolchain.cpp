#include "judge/toolchain.h"

#include "judge/json_fields.h"

namespace lineup::app {
namespace {

Dialect parseDialect(JsonFields fields) {
    Dialect dialect;
    fields.read("name", dialect.name);
    fields.read("flags", dialect.flags);
    fields.read("firstIf", dialect.firstIf);
    fields.refuseUnknownKeys();
    fields.require(!dialect.name.isEmpty(), "name", "is required");
    return dialect;
}

Bilingual parseBilingual(JsonFields fields) {
    Bilingual text;
    fields.read("en", text.english);
    fields.read("ru", text.russian);
    fields.refuseUnknownKeys();
    fields.require(!text.english.isEmpty(), "en", "is required");
    fields.require(!text.russian.isEmpty(), "ru", "is required");
    return text;
}

/// The toolchain, with each field that the object has in place of its own.
Toolchain withFields(Toolchain toolchain, JsonFields fields) {
    fields.readWords("suffixes", toolchain.suffixes);
    fields.read("neededIf", toolchain.neededIf);
    fields.readWords("tools", toolchain.tools);
    fields.read("folders", toolchain.folders);
    fields.read("lastFolders", toolchain.lastFolders);
    fields.readWords("locate", toolchain.locate);
    fields.readWords("probe", toolchain.probe);
    fields.read("runtime", toolchain.runtime);
    fields.read("package", toolchain.package);
    fields.read("product", toolchain.product);
    fields.readWords("support", toolchain.support);
    fields.read("copy", toolchain.copy);
    fields.read("inPlaceIf", toolchain.inPlaceIf);
    fields.read("finalIf", toolchain.finalIf);
    fields.read("build", toolchain.build);
    fields.read("precompile", toolchain.precompile);
    fields.read("checks", toolchain.checks);
    fields.read("checksIfTheyCompile", toolchain.checksIfTheyCompile);
    fields.read("run", toolchain.run);
    fields.read("environment", toolchain.environment);
    fields.read("runtimeMegabytes", toolchain.runtimeMegabytes);
    if (const auto checksName = fields.object("checksName"))
        toolchain.checksName = parseBilingual(*checksName);
    if (const auto dialects = fields.objects("dialects")) {
        toolchain.dialects.clear();
        for (const JsonFields& dialect : *dialects)
            toolchain.dialects << parseDialect(dialect);
    }
    fields.refuseUnknownKeys();

    fields.require(!toolchain.suffixes.isEmpty(), "suffixes", "is required");
    fields.require(!toolchain.tools.isEmpty(), "tools", "is required");
    fields.require(!toolchain.dialects.isEmpty(), "dialects", "is required");
    fields.require(!toolchain.build.isEmpty(), "build", "is required");
    fields.require(!toolchain.run.isEmpty(), "run", "is required");
    return toolchain;
}

Toolchain parseToolchain(JsonFields row, const QString& system) {
    const auto windowsFields = row.object("windows");
    const auto macosFields = row.object("macos");
    const Toolchain common = withFields({}, row);
    const QHash<QString, Toolchain> bySystem{
        {"windows", windowsFields ? withFields(common, *windowsFields) : common},
        {"macos", macosFields ? withFields(common, *macosFields) : common}};
    return bySystem.value(system, common);
}

} // namespace

QList<Toolchain> parseToolchains(const QByteArray& json, const QString& system) {
    QList<Toolchain> toolchains;
    for (const JsonFields& row : JsonFields::rowsOf(json))
        toolchains << parseToolchain(row, system);
    return toolchains;
}

} // namespace lineup::app
