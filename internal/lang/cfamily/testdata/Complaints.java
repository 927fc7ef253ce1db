import com.sun.source.util.JavacTask;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/** Reads Java files that each end in a zero byte, and prints a line for each: its first error, or nothing. */
class Complaints {
  public static void main(String[] args) throws Exception {
    List<JavaFileObject> files = new ArrayList<>();
    for (String source : new String(System.in.readAllBytes(), "UTF-8").split("\0")) {
      String name = "case" + files.size();
      files.add(new SimpleJavaFileObject(URI.create("string:///" + name + ".java"), JavaFileObject.Kind.SOURCE) {
        public CharSequence getCharContent(boolean ignoreErrors) { return "package " + name + "; " + source; }
        public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
      });
    }
    Map<JavaFileObject, String> errors = new HashMap<>();
    DiagnosticListener<JavaFileObject> note = d -> {
      if (d.getKind() == Diagnostic.Kind.ERROR) errors.putIfAbsent(d.getSource(), d.getMessage(null).replace('\n', ' '));
    };
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    List<String> options = List.of("-proc:none", "-Xmaxerrs", "1000000", "-XDshould-stop.ifError=FLOW");
    ((JavacTask) compiler.getTask(null, null, note, options, null, files)).parse();
    // An error in one file can hide those of another, so the others are compiled again until none is new.
    for (int known = -1; known < errors.size() && errors.size() < files.size();) {
      known = errors.size();
      ((JavacTask) compiler.getTask(null, null, note, options, null, files.stream().filter(f -> !errors.containsKey(f)).toList())).analyze();
    }
    for (JavaFileObject file : files) System.out.println(errors.getOrDefault(file, ""));
  }
}
