// Reads answers into the generated models, and prints what the models then hold.
// The test adds this as a part of the generated library, in place of its HTTP client.
// @dart=2.18

part of openapi.api;

void main() {
  for (String? line; (line = stdin.readLineSync()) != null;) {
    final answer = jsonDecode(line!);
    print(jsonEncode(readers[answer['shape']]!(answer['body'])));
  }
}

// The little that the models take from pub.dev's packages, so that the test needs only the SDK.

final _dateFormatter = _Dates();

class _Dates {
  String format(DateTime date) => date.toIso8601String().substring(0, 10);
}

dynamic get _deepEquality => throw UnimplementedError();

typedef Response = dynamic;
