import com.sun.source.util.JavacTask;
import java.net.URI;
import java.util.List;
import javax.tools.*;

/** Reads Java files that each end in a zero byte, and prints a line for each: its first error, or nothing. */
class Complaints {
  public static void main(String[] args) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    JavaFileManager files = compiler.getStandardFileManager(null, null, null);
    for (String source : new String(System.in.readAllBytes(), "UTF-8").split("\0")) {
      JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///Solution.java"), JavaFileObject.Kind.SOURCE) {
        public CharSequence getCharContent(boolean ignoreErrors) { return source; }
        public boolean isNameCompatible(String name, Kind kind) { return true; }
      };
      DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
      ((JavacTask) compiler.getTask(null, files, found, List.of("-proc:none"), null, List.of(file))).analyze();
      System.out.println(found.getDiagnostics().stream().filter(d -> d.getKind() == Diagnostic.Kind.ERROR)
          .map(d -> d.getMessage(null).replace('\n', ' ')).findFirst().orElse(""));
    }
  }
}
