{ On Windows, Free Pascal's crt ties input and output to the console, so a program that uses it never sees its test.
  This unit takes its place, and does nothing, as the real one does on a judge that runs Linux. }
unit crt;

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13;
  Yellow = 14; White = 15; Blink = 128;
  BW40 = 0; CO40 = 1; BW80 = 2; CO80 = 3; Mono = 7; Font8x8 = 256; C40 = CO40; C80 = CO80;

type
  TCrtCoord = 1..255;

var
  CheckBreak, CheckEOF, CheckSnow, DirectVideo: Boolean;
  LastMode, WindMin, WindMax: Word;
  WindMinX, WindMinY, WindMaxX, WindMaxY: DWord;
  TextAttr: Byte;

function KeyPressed: Boolean;
function ReadKey: Char;
function WhereX: TCrtCoord;
function WhereY: TCrtCoord;
procedure AssignCrt(var F: Text);
procedure TextMode(Mode: Word);
procedure Window(X1, Y1, X2, Y2: Byte);
procedure GotoXY(X, Y: TCrtCoord);
procedure ClrScr;
procedure ClrEol;
procedure InsLine;
procedure DelLine;
procedure TextColor(Color: Byte);
procedure TextBackground(Color: Byte);
procedure LowVideo;
procedure HighVideo;
procedure NormVideo;
procedure Delay(MS: Word);
procedure Sound(Hz: Word);
procedure NoSound;
procedure CursorOn;
procedure CursorOff;
procedure CursorBig;

implementation

function KeyPressed: Boolean; begin KeyPressed := True end;
function ReadKey: Char; begin ReadKey := #13 end;
function WhereX: TCrtCoord; begin WhereX := 1 end;
function WhereY: TCrtCoord; begin WhereY := 1 end;
procedure AssignCrt(var F: Text); begin end;
procedure TextMode(Mode: Word); begin end;
procedure Window(X1, Y1, X2, Y2: Byte); begin end;
procedure GotoXY(X, Y: TCrtCoord); begin end;
procedure ClrScr; begin end;
procedure ClrEol; begin end;
procedure InsLine; begin end;
procedure DelLine; begin end;
procedure TextColor(Color: Byte); begin end;
procedure TextBackground(Color: Byte); begin end;
procedure LowVideo; begin end;
procedure HighVideo; begin end;
procedure NormVideo; begin end;
procedure Delay(MS: Word); begin end;
procedure Sound(Hz: Word); begin end;
procedure NoSound; begin end;
procedure CursorOn; begin end;
procedure CursorOff; begin end;
procedure CursorBig; begin end;

end.
