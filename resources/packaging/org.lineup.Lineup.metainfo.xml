<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lineup.Lineup</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Lineup</name>
  <summary>See which chess pieces or dice collectors fit a puzzle, and why</summary>
  <summary xml:lang="ru">Узнайте, какие фигуры или коллекционеры подходят под условие задачи и почему</summary>
  <description>
    <p>Click a path on a chessboard, light squares or edit three faces of a die. Lineup says at once who could have done it, and draws the proof. It also deals practice puzzles, prints worksheets, and finds the input that breaks a student's program.</p>
    <p xml:lang="ru">Проложите путь на шахматной доске, подсветите клетки или измените три грани кубика. Lineup сразу скажет, кто это мог быть, и нарисует доказательство. А ещё он даёт задачи для тренировки, печатает задания и находит тест, на котором ошибается программа ученика.</p>
  </description>
  <launchable type="desktop-id">org.lineup.Lineup.desktop</launchable>
  <provides>
    <binary>lineup</binary>
    <binary>lineup-cli</binary>
    <library>liblineup-core.so.1</library>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
